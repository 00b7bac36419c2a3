// Keeping the workbench for use offline, and updating it. A new release waits until it is asked for, or every tab closes.
import { messageSW, Workbox } from 'workbox-window';
import { create } from 'zustand';
import { useModels } from './models.ts';
import { saveEverything } from './saving.ts';
import { isBusy } from './startup.ts';

interface OfflineState {
  readonly ready: boolean;
  /** A newer release that is stored and waits. */
  readonly update?: ServiceWorker;
  readonly heldBy?: 'job' | 'tabs';
}

export const useOffline = create<OfflineState>(() => ({ ready: false }));

async function register(): Promise<void> {
  const workbox = new Workbox('offline.js');
  workbox.addEventListener('waiting', ({ sw }) => useOffline.setState({ update: sw }));
  await workbox.register({ immediate: true });
  await navigator.serviceWorker.ready;
  useOffline.setState({ ready: true });
}

/** Begins once the model has opened or failed to, so that the first translation has the network to itself. */
export function keepOffline(): void {
  const stop = useModels.subscribe(({ current, error }) => {
    if (!current && error === undefined) return;
    stop();
    // Private windows refuse, and the workbench works without.
    register().catch(console.warn);
  });
}

export async function applyUpdate(update: ServiceWorker): Promise<void> {
  await saveEverything();
  if (isBusy()) return useOffline.setState({ heldBy: 'job' });
  update.addEventListener('statechange', () => update.state === 'activated' && location.reload());
  const alone: boolean = await messageSW(update, {});
  if (!alone) useOffline.setState({ heldBy: 'tabs' });
}

// The screen is the address's hash, so Back works and a static host needs no rewrite rules.
import { useSyncExternalStore } from 'react';

export const SCREENS = ['translate', 'corpus', 'teach', 'train', 'attention', 'models'] as const;
/** With those that the navigation bar leaves out. */
const ALL_SCREENS = [...SCREENS, 'benchmark'] as const;
export type Screen = (typeof ALL_SCREENS)[number];

export function hrefOf(screen: Screen): string {
  return `#/${screen}`;
}

export function goTo(screen: Screen): void {
  location.hash = hrefOf(screen);
}

export const PRESENTATION_HREF = `${hrefOf('translate')}/present`;

export function present(): void {
  location.hash = PRESENTATION_HREF;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function usePresenting(): boolean {
  return useSyncExternalStore(subscribe, () => location.hash === PRESENTATION_HREF);
}

export function useScreen(): Screen {
  return useSyncExternalStore(
    subscribe,
    () => ALL_SCREENS.find((screen) => hrefOf(screen) === location.hash) ?? SCREENS[0],
  );
}

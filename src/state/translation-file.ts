// A file given to the Translate screen. Its job lives here, so that it goes on when the screen changes.
import { create } from 'zustand';
import type { CountProgress, TranslatedFile } from '../core/contract.ts';
import { checkSize } from '../core/formats/limits.ts';
import type { Texts } from '../core/rows/row.ts';
import { engine } from './engine.ts';
import type { CurrentModel } from './models.ts';
import { setSetting, useSettings } from './settings.ts';
import { reportJob } from './side-jobs.ts';

type Phase =
  | { readonly phase: 'running'; readonly progress?: CountProgress }
  /** Plain text is in a source box, in place of what was there. */
  | { readonly phase: 'opened'; readonly replaced: Texts }
  | { readonly phase: 'translated'; readonly result: TranslatedFile }
  | { readonly phase: 'failed'; readonly error: unknown };

export type FileJob = Phase & { readonly name: string };

export const useFileJob = create<{ readonly job?: FileJob }>(() => ({}));
useFileJob.subscribe(({ job }) => reportJob('file', job?.phase === 'running' && job));

/** A longer text would make the boxes sluggish, so it is translated as a corpus file is. */
const LONGEST_SHOWN = 100_000;

let controller: AbortController | undefined;

async function run(model: CurrentModel, file: File, signal: AbortSignal, show: (phase: Phase) => void): Promise<Phase> {
  checkSize(file.name, file.size);
  const input = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const plain = await engine.call('readPlainText', input, model.sources);
  signal.throwIfAborted();
  if (plain && plain.text.length <= LONGEST_SHOWN) {
    const replaced = useSettings.getState().translateInput;
    setSetting('translateInput', { [plain.language]: plain.text });
    return { phase: 'opened', replaced };
  }
  const onProgress = (progress: CountProgress) => show({ phase: 'running', progress });
  const request = { ...input, target: model.target };
  return { phase: 'translated', result: await engine.call('translateFile', model.id, request, { signal, onProgress }) };
}

export async function openFile(model: CurrentModel, file: File): Promise<void> {
  closeFile();
  const { signal } = (controller = new AbortController());
  function show(phase: Phase): void {
    if (!signal.aborted) useFileJob.setState({ job: { ...phase, name: file.name } });
  }
  show({ phase: 'running' });
  show(await run(model, file, signal, show).catch((error: unknown) => ({ phase: 'failed', error })));
}

/** Cancels the job if it is running. */
export function closeFile(): void {
  controller?.abort();
  useFileJob.setState({ job: undefined });
}

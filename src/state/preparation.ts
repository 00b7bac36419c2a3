// Prepares the current model for guarded teaching as soon as she begins marking, so that her first run need not wait.
import { create } from 'zustand';
import type { CountProgress } from '../core/contract.ts';
import type { Tally } from '../core/corpus/tally.ts';
import { useCorpus } from './corpus.ts';
import { engine, useDevice } from './engine.ts';
import { useModels } from './models.ts';
import { useTeaching } from './teaching.ts';

export const usePreparation = create<{ readonly progress?: CountProgress }>(() => ({}));

/** A preparation borrows only the first few hundred sentences, and copying a whole corpus would stall the page. */
const ROWS_LENT = 5000;

/** Each model and pair of languages is tried once. A failure is left for a run to report. */
const tried = new Set<string>();
let active: { readonly modelId: string; readonly controller: AbortController } | undefined;

async function prepareNext(): Promise<void> {
  const model = useModels.getState().current;
  const { switching } = useDevice.getState();
  const { options, job } = useTeaching.getState();
  // The other methods do not need it, and a run of theirs should have the processor to itself.
  const inTheWay = job.phase === 'running' && job.method !== 'guarded';
  // A change of device waits for every job, and all later ones wait for it.
  if (active && (switching || inTheWay || active.modelId !== model?.id)) active.controller.abort();
  if (active || switching || !model || options.method !== 'guarded') return;

  const { id, target } = model;
  const { entries } = useCorpus.getState();
  const keyOf = (source: string): string => `${id} ${source} ${target}`;
  const source = model.sources.find(
    (language) =>
      !tried.has(keyOf(language)) &&
      entries.some(({ row }) => row.terms.some((mark) => mark[target]) && row.texts[language]?.trim()),
  );
  if (!source) return;

  active = { modelId: id, controller: new AbortController() };
  const { signal } = active.controller;
  const lenders = entries.filter(({ row }) => row.texts[source]).slice(0, ROWS_LENT);
  const request = { rows: lenders.map((entry) => entry.row), sources: [source], target };
  const onProgress = (progress: CountProgress) => usePreparation.setState({ progress });
  await engine.call('prepare', id, request, { signal, onProgress }).catch(() => {});
  if (!signal.aborted) tried.add(keyOf(source));
  active = undefined;
  usePreparation.setState({ progress: undefined });
  return prepareNext();
}

export function prepareInBackground(): void {
  const check = () => void prepareNext();
  // Looking reads every row, which a keystroke must not wait for.
  const countsOf = ({ marked, languages }: Tally): string => [marked, ...languages].join();
  useCorpus.subscribe(
    ({ layout, tally }, previous) =>
      (layout !== previous.layout || countsOf(tally) !== countsOf(previous.tally)) && check(),
  );
  useTeaching.subscribe(
    ({ options, job }, previous) => (options !== previous.options || job.phase !== previous.job.phase) && check(),
  );
  useModels.subscribe(check);
  useDevice.subscribe(check);
}

// The pseudo mix (Nishimura et al., 2018): a model trained on the three-way rows writes each missing source.
import { withGenerated } from '../../core/rows/generated.ts';
import type { Row } from '../../core/rows/row.ts';
import { takeCensus } from '../../core/training/census.ts';
import { missingSources, type Plan, planFiller } from '../../core/training/plan.ts';
import { hasTexts, type Split } from '../../core/training/split.ts';
import { batchesOf } from '../../engine/batches.ts';
import { Model } from '../model.ts';
import { fit } from './fit.ts';
import { reporting, type Run, stage } from './stages.ts';
import { startingFolder } from './start.ts';
import { remembered, within } from './store.ts';
import { devProbes, translateWhole } from './watch.ts';

/** Each so many rows are stored once they are written, so a pause loses no more. */
const STORED_ROWS = 2000;

async function writeMissing(
  plan: Plan,
  { train, dev }: Pick<Split, 'train' | 'dev'>,
  gaps: readonly Row[],
  run: Run,
): Promise<string[]> {
  const { sources, target } = plan;
  const complete = (rows: readonly Row[]): Row[] => rows.filter((row) => hasTexts(row, [...sources, target]));
  const rows = complete(train);
  const start = await startingFolder(plan, rows, run);
  const { folder } = await fit({ plan, start, rows, probes: devProbes(plan, complete(dev), target) }, run);
  const model = new Model(folder, run.device);
  try {
    const { signal, onProgress } = stage('filling', run);
    let written: string[] = [];
    for (const some of batchesOf(gaps, () => 1, STORED_ROWS)) {
      const request = { inputs: some.map((row) => row.texts), target, beam: 1 };
      const texts = await remembered(run.store, `rows-${written.length}.json`, () =>
        translateWhole(model, model.network, request, {
          signal,
          onProgress: ({ done }) => onProgress?.({ done: written.length + done, total: gaps.length }),
        }),
      );
      written = written.concat(texts);
    }
    return written;
  } finally {
    model.dispose();
  }
}

/** The training rows, of which `filled` now have a source that a model wrote. `meta.generated` names its language. */
export async function fillGaps(
  plan: Plan,
  split: Pick<Split, 'train' | 'dev'>,
  run: Run,
): Promise<{ rows: readonly Row[]; filled: Row[] }> {
  if (plan.mix !== 'pseudo') return { rows: split.train, filled: [] };
  const census = takeCensus(split.train);
  const filled = new Map<Row, Row>();
  for (const language of missingSources(census, plan)) {
    const gaps = split.train.filter((row) => !hasTexts(row, [language]));
    const store = within(run.store, `filler-${language}`);
    const texts = await remembered(run.store, `filled-${language}.json`, () =>
      writeMissing(planFiller(census, plan, language), split, gaps, {
        ...reporting(run, () => ({ filling: language, secondsLeft: undefined })),
        store,
      }),
    );
    await store.remove('');
    for (const [i, row] of gaps.entries()) if (texts[i]) filled.set(row, withGenerated(row, language, texts[i]));
  }
  return { rows: split.train.map((row) => filled.get(row) ?? row), filled: [...filled.values()] };
}

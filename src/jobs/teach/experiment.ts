// The experiment of Goto et al., with `guarded` beside its systems and with measures of what else changes.
import type { JobControl } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import { scoreCorpus, type Scores } from '../../core/metrics/score.ts';
import type { Row } from '../../core/rows/row.ts';
import { collectTerms, markedTargets } from '../../core/terms/collect.ts';
import type { ExperimentProgress, ExperimentRequest, ExperimentResult } from '../../core/terms/contract.ts';
import { measureTerms } from '../../core/terms/measures.ts';
import { comparable, testRows, translateRows } from '../evaluate.ts';
import type { Model } from '../model.ts';
import { stopwatch } from '../pacing.ts';
import { CheckSentences } from './check-sentences.ts';
import { markSources } from './infer-sources.ts';
import type { Preparations } from './preparations.ts';
import { train } from './teach.ts';

type System = Pick<ExperimentResult, 'method' | 'context' | 'examples'>;

const CONTEXTS = [0, 1, 2, 3, 4, 5];
const MOST_EXAMPLES = 3;
const BUILT_IN = { aTerm: 6, nearMisses: 100, general: 100 };

/** The rows that are among the first `count` of one of their terms. */
function firstExamples(rows: readonly Row[], target: string, count: number): Row[] {
  const seen = new Map<string, number>();
  return rows.filter((row) => {
    const places = [...new Set(markedTargets(row, target))].map((text) =>
      seen.set(text, (seen.get(text) ?? 0) + 1).get(text)!,
    );
    return places.some((place) => place <= count);
  });
}

export async function termExperiment(
  model: Model,
  request: ExperimentRequest,
  preparations: Preparations,
  { signal, onProgress }: JobControl<ExperimentProgress> = {},
): Promise<ExperimentResult[]> {
  const { rows, beam, seed } = request;
  const target = model.targetLanguage(request.target);
  const sources = (request.sources ?? model.profile.sources).filter((language) =>
    rows.some((row) => row.texts[language]),
  );
  const marked = await markSources(model, request, preparations, { signal });
  const terms = collectTerms(marked, sources, target);
  if (terms.length === 0) throw new UserError(`No row has a mark in ${target}.`);
  await preparations.ahead(model, { rows, sources, target }, { signal });

  const usable = (given: readonly Row[]): Row[] => testRows(model, { rows: given, sources, target });
  const translateAll = (system: Model, given: readonly Row[]): Promise<string[]> =>
    translateRows(system, { rows: given, sources, target, beam }, { signal });
  const builtIn = new CheckSentences(model, rows, terms);
  const asRow = (texts: Row['texts']): Row => ({ texts, terms: [] });
  // A source that only a later example has is unknown to the systems that get fewer.
  const shownToAll = collectTerms(firstExamples(marked, target, 1), sources, target);
  const test = request.test
    ? usable(request.test).map((row) => ({ row, expected: markedTargets(row, target) }))
    : shownToAll.flatMap((term) =>
        builtIn.withTerm(term, BUILT_IN.aTerm).map((texts) => ({ row: asRow(texts), expected: [term.target] })),
      );
  const nearMisses = request.nearMiss ?? builtIn.nearMisses(sources, BUILT_IN.nearMisses).map(asRow);
  const cases = [...test, ...nearMisses.map((row) => ({ row, expected: [] }))];
  const general = request.general ? usable(request.general) : builtIn.ordinary(sources, BUILT_IN.general).map(asRow);
  const references = request.general ? general.map((row) => row.texts[target]) : await translateAll(model, general);
  const score = (outputs: string[], against: string[]): Scores =>
    scoreCorpus(comparable(outputs), comparable(against), target);

  async function measure(system: Model): Promise<Omit<ExperimentResult, keyof System | 'seconds'>> {
    const outputs = await translateAll(
      system,
      cases.map(({ row }) => row),
    );
    const judged = cases.map(({ row, expected }, i) => ({
      output: outputs[i],
      expected,
      reference: row.texts[target],
    }));
    return {
      ...measureTerms(
        judged,
        terms.map((term) => term.target),
        target,
      ),
      termScores:
        request.test &&
        score(
          outputs.slice(0, test.length),
          test.map(({ row }) => row.texts[target]),
        ),
      generalScores: score(await translateAll(system, general), references),
    };
  }

  const most = Math.min(MOST_EXAMPLES, Math.max(1, ...terms.map((term) => term.examples.length)));
  const systems = (request.examples ?? Array.from({ length: most }, (_, i) => i + 1)).flatMap((examples) => [
    { method: 'plain', examples } as const,
    ...CONTEXTS.map((context) => ({ method: 'masked', context, examples }) as const),
    { method: 'guarded', examples } as const,
  ]);
  const watch = stopwatch();
  const results: ExperimentResult[] = [];
  function add(result: ExperimentResult): void {
    const [done, total] = [results.push(result), systems.length + 1];
    onProgress?.({ done, total, secondsLeft: watch.secondsLeft(done, total), results: [...results] });
  }
  add({ method: 'untuned', examples: 0, seconds: 0, ...(await measure(model)) });
  for (const system of systems) {
    const teaching = stopwatch();
    const { files } = await train(
      model,
      { ...system, rows: firstExamples(rows, target, system.examples), sources, target, seed },
      preparations,
      { signal },
    );
    add({ ...system, seconds: teaching.seconds(), ...(await model.withFiles(files, measure)) });
  }
  return results;
}

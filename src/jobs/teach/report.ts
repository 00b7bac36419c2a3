// What a run did, whatever its method: the same unseen sentences, translated before and after.
import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { Texts } from '../../core/rows/row.ts';
import { resolveSources } from '../../core/terms/collect.ts';
import type { Comparison, Harm, TeachReport, TeachRequest, TermReport } from '../../core/terms/contract.ts';
import { percent, type Share, shareOf } from '../../core/terms/measures.ts';
import { findTargets } from '../../core/terms/targets.ts';
import { sameTerm, type Term } from '../../core/terms/term.ts';
import { withoutWeights } from '../../core/terms/term-file.ts';
import { fold } from '../../core/terms/writing.ts';
import { evaluate, translateTestRows } from '../evaluate.ts';
import type { Model } from '../model.ts';
import { translate } from '../translate.ts';
import { CheckSentences } from './check-sentences.ts';

const SENTENCES_A_TERM = 4;
const ORDINARY_SENTENCES = 60;
const NEAR_MISSES = 60;
const EARLIER_TERMS = 40;
/** In percent of a term's sentences. */
const LEARNED = 75;
/** Beyond these a run does harm: percent of sentences, and points of chrF. */
const TOLERATED = { falseInsertions: 1, changed: 10, forgotten: 5, chrf: 0.5 };

export interface TaughtTerm {
  readonly term: Term;
  readonly inferred: boolean;
}

function holds(text: string, { target }: Term): boolean {
  return fold(text).includes(fold(target));
}

function harmsOf({ falseInsertions, changed, earlierTerms, test }: Omit<TeachReport, 'harms'>): Harm[] {
  const found: Record<Harm, boolean> = {
    'false-insertions': percent(falseInsertions) > TOLERATED.falseInsertions,
    'ordinary-changed': percent(changed) > TOLERATED.changed,
    'forgot-terms': percent(earlierTerms.before) - percent(earlierTerms.after) > TOLERATED.forgotten,
    'score-fell': test?.baseline !== undefined && test.baseline.chrf - test.chrf > TOLERATED.chrf,
  };
  return (Object.keys(found) as Harm[]).filter((harm) => found[harm]);
}

function withSamples(
  comparisons: readonly Comparison[],
  counts: (comparison: Comparison) => boolean,
): Share & { samples: Comparison[] } {
  const samples = comparisons.filter(counts);
  return { count: samples.length, of: comparisons.length, samples };
}

export async function reportOn(
  before: Model,
  after: Model,
  taught: readonly TaughtTerm[],
  request: TeachRequest,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<TeachReport> {
  const { rows, testRows, sources = before.profile.sources } = request;
  const target = before.targetLanguage(request.target);
  const terms = resolveSources(taught.map(({ term }) => term));
  const earlier = after.lexicon.terms.filter(
    (term) => term.language === target && !terms.some((other) => sameTerm(term, other)),
  );
  const sentences = new CheckSentences(before, rows, [...terms, ...earlier]);
  const languages = sources.filter((language) => rows.some((row) => row.texts[language]));
  const rechecked = earlier.slice(-EARLIER_TERMS).map(withoutWeights);
  const groups: Texts[][] = [
    sentences.ordinary(languages, ORDINARY_SENTENCES),
    sentences.nearMisses(languages, NEAR_MISSES),
    ...terms.map((term) => sentences.withTerm(term, SENTENCES_A_TERM)),
    ...rechecked.map((term) => sentences.withTerm(term, 1)),
  ];

  const passes = testRows ? 4 : 2;
  const pass = (index: number): JobControl<CountProgress> => ({
    signal,
    onProgress: ({ done, total }) => onProgress?.({ done: index + done / total, total: passes }),
  });
  const inputs = groups.flat();
  const testRequest = testRows && { rows: testRows, sources, target };
  const outputs = [await translate(before, { inputs, target }, pass(0))];
  const baseline = testRequest && (await translateTestRows(before, testRequest, pass(1)));
  before.makeRoom();
  outputs.push(await translate(after, { inputs, target }, pass(passes / 2)));
  const compared = new Map(
    inputs.map((input, i) => [input, { sources: input, before: outputs[0][i].text, after: outputs[1][i].text }]),
  );
  const [ordinary, nearMisses, ...byTerm] = groups.map((group) => group.map((input) => compared.get(input)!));
  const test = testRequest && (await evaluate(after, testRequest, baseline, pass(3))).scores;

  const findTaught = findTargets(
    terms.map((term) => term.target),
    target,
  );
  const earlierSamples = rechecked.flatMap((term, i) => byTerm[terms.length + i].map((sample) => ({ term, sample })));
  const report = {
    terms: terms.map((term, i): TermReport => {
      const [was, is] = (['before', 'after'] as const).map((side) =>
        shareOf(byTerm[i], (sample) => holds(sample[side], term)),
      );
      const unsourced = taught[i].term.sources.length > 0 ? 'conflict' : 'no-source';
      const problem = term.sources.length === 0 ? unsourced : percent(is) < LEARNED ? 'weak' : undefined;
      return { ...taught[i], problem, before: was, after: is, samples: byTerm[i] };
    }),
    earlierTerms: {
      before: shareOf(earlierSamples, ({ term, sample }) => holds(sample.before, term)),
      after: shareOf(earlierSamples, ({ term, sample }) => holds(sample.after, term)),
    },
    falseInsertions: withSamples(
      nearMisses,
      (sample) => findTaught(sample.after).length > findTaught(sample.before).length,
    ),
    changed: withSamples(ordinary, (sample) => sample.after !== sample.before),
    test,
  };
  return { ...report, harms: harmsOf(report) };
}

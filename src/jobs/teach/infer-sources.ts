// Finds the source of a term that is marked only in the target. Each candidate is replaced by a probe, and the term by
// the probe's translation. The right candidate is the one that lets the model best explain the user's translation.
import { resemblance } from '../../core/align/resemblance.ts';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { Language, Mark, Row, Span } from '../../core/rows/row.ts';
import { sliceSpan, spanFromUtf16, spanToUtf16 } from '../../core/rows/spans.ts';
import type { Direction } from '../../core/terms/contract.ts';
import { TermMatcher } from '../../core/terms/matcher.ts';
import { fold, wordsOf } from '../../core/terms/writing.ts';
import { measureLosses } from '../../engine/training/loss.ts';
import { idsOf, type Model } from '../model.ts';
import { pacer } from '../pacing.ts';
import type { Probe } from './carriers.ts';
import type { Preparations } from './preparations.ts';

/** A mark of the term, with its row. */
interface Occurrence {
  readonly row: Row;
  readonly mark: Mark;
}

interface Candidate {
  readonly phrase: string;
  readonly prior: number;
}

interface Search {
  readonly model: Model;
  readonly source: Language;
  readonly target: Language;
  readonly term: string;
  readonly probes: readonly Probe[];
}

const LONGEST_PHRASE = 4;
const PHRASE_BREAK = /[.,;:!?]\s|[。、，！？()（）「」"]/;
/**
 * In nats, beside the translation's log-probability: for a phrase with a word that stands out, against padding, for
 * one that looks or sounds like the term, and against one that an example lacks.
 */
const PRIOR = { standsOut: 7, extraWord: 5, resembles: 12, lacking: 5 };
const PROBE_KINDS = ['noun', 'person'] as const;
const MOST_CANDIDATES = 16;
const MOST_EXAMPLES = 3;

function locate({ model, source }: Search, phrase: string): (row: Row) => { start: number; end: number } | undefined {
  const matcher = new TermMatcher(source, [{ text: phrase, value: phrase }], model.lexicon.isOrdinaryWord);
  return (row) => matcher.find(row.texts[source])[0];
}

/** A word that the vocabulary must spell in parts, or a capital inside a sentence. */
function standsOut({ model }: Search, text: string, word: { text: string; start: number }): boolean {
  const isSplit = (spelling: string): boolean =>
    model.tokenizer.source.encode(spelling).filter((token) => token.end > token.start).length > 1;
  const isName = /^\p{Lu}\p{L}/u.test(word.text) && /[\p{L},] $/u.test(text.slice(0, word.start));
  return isName || (isSplit(word.text) && isSplit(word.text.toLowerCase()));
}

function phrasesOf(search: Search, text: string): Candidate[] {
  const words = wordsOf(text, search.source).map((word) => ({ ...word, standsOut: standsOut(search, text, word) }));
  return words.flatMap(({ start }, i) =>
    words.slice(i, i + LONGEST_PHRASE).flatMap(({ end }, last) => {
      const phrase = text.slice(start, end);
      const ordinary = words.slice(i, i + last + 1).filter((word) => !word.standsOut).length;
      const prior = ordinary <= last ? PRIOR.standsOut - PRIOR.extraWord * ordinary : -PRIOR.extraWord * last;
      return PHRASE_BREAK.test(phrase)
        ? []
        : [{ phrase, prior: prior + PRIOR.resembles * resemblance(phrase, search.term) }];
    }),
  );
}

/** The phrases that the most examples share, the likeliest first. */
function candidatesOf(search: Search, rows: readonly Row[]): Candidate[] {
  const phrases = rows.flatMap(({ texts }) => phrasesOf(search, texts[search.source]));
  // Of two spellings the one that sorts first stays, which is the one in lower case.
  const distinct = new Map(
    phrases.sort((a, b) => b.phrase.localeCompare(a.phrase)).map((item) => [fold(item.phrase), item]),
  );
  const counted = Array.from(distinct.values(), (item) => ({
    ...item,
    shared: rows.map(locate(search, item.phrase)).filter(Boolean).length,
  }));
  const most = counted.reduce((best, { shared }) => Math.max(best, shared), 0);
  const common = counted.filter(({ shared }) => shared === most);
  // An example may spell the source another way or leave it out, and then all that they share is `the`.
  const others = common.some(({ prior }) => prior > 0)
    ? []
    : counted.filter(({ shared, prior }) => shared === most - 1 && shared > 0 && prior > 0);
  return [...common, ...others.map((item) => ({ ...item, prior: item.prior - PRIOR.lacking }))]
    .sort((a, b) => b.prior - a.prior)
    .slice(0, MOST_CANDIDATES);
}

/** The sentence around a range, with the range replaced. Most models translate one sentence at a time. */
function substituted(text: string, language: Language, [start, end]: readonly [number, number], word: string): string {
  const sentences = new Intl.Segmenter(language, { granularity: 'sentence' }).segment(text);
  const last = sentences.containing(end - 1)!;
  return (
    text.slice(sentences.containing(start)!.index, start) +
    word +
    text.slice(end, last.index + last.segment.length)
  ).trim();
}

async function bestPhrase(search: Search, occurrences: readonly Occurrence[]): Promise<string | undefined> {
  const { model, source, target } = search;
  const used = occurrences.slice(0, MOST_EXAMPLES);
  const candidates = candidatesOf(
    search,
    used.map(({ row }) => row),
  );
  const probes = PROBE_KINDS.flatMap((kind) => search.probes.find((probe) => probe.kind === kind) ?? []);
  if (candidates.length < 2 || probes.length === 0) return candidates[0]?.phrase;
  const trials = candidates.flatMap((candidate) =>
    used.flatMap(({ row, mark }) => {
      const place = locate(search, candidate.phrase)(row);
      if (!place) return [];
      return probes.map((probe) => {
        const input = substituted(row.texts[source], source, [place.start, place.end], probe.source);
        const output = substituted(
          row.texts[target],
          target,
          spanToUtf16(row.texts[target], mark[target]),
          probe.target,
        );
        const ids = idsOf([...model.tokenizer.target.encode(output), model.tokenizer.eos]).slice(
          0,
          model.config.positions,
        );
        const prompt = idsOf(model.prompt({ [source]: input }, target)).slice(0, model.config.positions);
        return { candidate, row, source: prompt, target: ids };
      });
    }),
  );
  const losses = await measureLosses(model.network, trials, model.lexicon.first.target);
  const totals = losses.map((tokens) => tokens.reduce((sum, loss) => sum + loss, 0));
  // Counted from the best of the same row, since not every candidate is in every row.
  const best = new Map<Row, number>();
  trials.forEach(({ row }, i) => best.set(row, Math.min(totals[i], best.get(row) ?? Infinity)));
  const regrets = trials.map(({ row }, i) => totals[i] - best.get(row)!);
  const scores = candidates.map((candidate) => {
    const own = regrets.filter((_, i) => trials[i].candidate === candidate);
    return candidate.prior - own.reduce((sum, regret) => sum + regret, 0) / own.length;
  });
  return candidates[scores.indexOf(Math.max(...scores))].phrase;
}

/** Gives a source range to each mark of a term that has none in any of its rows, where one can be found. */
export async function markSources(
  model: Model,
  request: Direction & { readonly rows: readonly Row[] },
  preparations: Preparations,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<Row[]> {
  const { rows, sources = model.profile.sources } = request;
  const target = model.targetLanguage(request.target);
  const byText = new Map<string, Occurrence[]>();
  for (const row of rows) {
    for (const mark of row.terms.filter((item) => item[target] && row.texts[target])) {
      const text = sliceSpan(row.texts[target], mark[target]).trim();
      if (text) byText.set(text, [...(byText.get(text) ?? []), { row, mark }]);
    }
  }
  const unmarked = [...byText].filter(
    ([, occurrences]) => !occurrences.some(({ mark }) => sources.some((language) => mark[language])),
  );
  const present = sources.filter((language) =>
    unmarked.some(([, all]) => all.some(({ row }) => row.texts[language]?.trim())),
  );
  const probed = new Map<Language, readonly Probe[]>();
  for (const source of present) {
    probed.set(source, await preparations.probes(model, { source, target, kinds: PROBE_KINDS }, rows, signal));
  }
  const proposed = new Map<Mark, Record<Language, Span>>();
  const pause = pacer(signal);
  for (const [done, [term, all]] of unmarked.entries()) {
    for (const [source, probes] of probed) {
      await pause();
      const search = { model, source, target, term, probes };
      const occurrences = all.filter(({ row }) => row.texts[source]?.trim());
      const phrase = await bestPhrase(search, occurrences);
      for (const { row, mark } of occurrences) {
        const place = phrase && locate(search, phrase)(row);
        if (place)
          proposed.set(mark, {
            ...proposed.get(mark),
            [source]: spanFromUtf16(row.texts[source], place.start, place.end),
          });
      }
    }
    onProgress?.({ done: done + 1, total: unmarked.length });
  }
  return rows.map((row) =>
    row.terms.some((mark) => proposed.has(mark))
      ? { ...row, terms: row.terms.map((mark) => ({ ...mark, ...proposed.get(mark) })) }
      : row,
  );
}

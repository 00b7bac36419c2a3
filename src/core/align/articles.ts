// Two pasted articles, and the pairs and rows that are made of them.
import { UserError } from '../errors.ts';
import type { Language, Row } from '../rows/row.ts';
import { splitSentences, type TextRange } from '../text/sentences.ts';
import { writingOf } from '../terms/writing.ts';
import type { Bead } from './align.ts';

export interface Article {
  readonly language: Language;
  readonly text: string;
}

/** The text of a bead. A lone sentence has an empty text opposite. */
export interface ArticlePair {
  readonly texts: readonly [string, string];
  readonly sentences: readonly [number, number];
  readonly score: number;
}

export interface AlignedArticles {
  readonly languages: readonly [Language, Language];
  readonly pairs: readonly ArticlePair[];
  /** False if the model reads neither language into the other, so that the texts alone were the evidence. */
  readonly usedModel: boolean;
}

/** Every pair is shown for review, so the limit is the reader's and not the aligner's. */
export const MOST_SENTENCES = 1000;
const MOST_CHARACTERS = 300_000;

/** The Unicode scripts of the codes that stand for a mixture or a variant. */
const SCRIPTS: Readonly<Record<string, string>> = { Jpan: 'Han Hira Kana', Kore: 'Hang', Hans: 'Han', Hant: 'Han' };
const LEAST_IN_SCRIPT = 0.1;

/** Articles pasted into each other's boxes would align well, and fill the corpus with rows in the wrong languages. */
function checkScript({ language, text }: Article): void {
  const { script = 'Latn' } = new Intl.Locale(language).maximize();
  const classes = (SCRIPTS[script] ?? script).split(' ').map((name) => `\\p{sc=${name}}`);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(new RegExp(`[${classes.join('')}]`, 'gu')) >= LEAST_IN_SCRIPT * count(/\p{L}/gu)) return;
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
  throw new UserError(`The text in the ${name} box does not look like ${name}. Check the language of each box.`);
}

export function sentencesOf({ language, text }: Article): string[] {
  const ranges: TextRange[] = text.length > MOST_CHARACTERS ? [] : splitSentences(text, language);
  if (text.length > MOST_CHARACTERS || ranges.length > MOST_SENTENCES) {
    const [sentences, characters] = [MOST_SENTENCES, MOST_CHARACTERS].map((limit) => limit.toLocaleString('en'));
    throw new UserError(
      `An article may have ${sentences} sentences and ${characters} characters at most. Align it in parts.`,
    );
  }
  if (ranges.length === 0) throw new UserError('One of the articles is empty. Paste both.');
  checkScript({ language, text });
  return ranges.map(({ start, end }) => text.slice(start, end));
}

export function pairOf(
  { a, b, score }: Bead,
  sentences: readonly (readonly string[])[],
  languages: readonly Language[],
): ArticlePair {
  const [left, right] = [a, b].map((range, side) =>
    // A headline has no stop to part it from the next sentence.
    sentences[side]
      .slice(...range)
      .reduce(
        (text, next) => text + (text && (writingOf(languages[side]).spaced || !/\p{P}$/u.test(text)) ? ' ' : '') + next,
        '',
      ),
  );
  return { texts: [left, right], sentences: [a[1] - a[0], b[1] - b[0]], score };
}

export function isPaired({ texts }: ArticlePair): boolean {
  return texts.every(Boolean);
}

export function rowOfPair({ texts, score }: ArticlePair, [a, b]: readonly Language[], doc: string): Row {
  return {
    doc,
    meta: { alignmentScore: Number(score.toFixed(3)) },
    texts: { [a]: texts[0], [b]: texts[1] },
    terms: [],
  };
}

// A corpus in a few numbers, from which a run can be planned and pictured without another look at its rows.
import { examplesOf, inputsOf } from '../mixes.ts';
import type { Direction } from '../model/profile.ts';
import { generatedIn } from '../rows/generated.ts';
import type { Language, Row, Texts } from '../rows/row.ts';

/** The rows that have just these languages. */
export interface Block {
  readonly rows: number;
  /** Those of them that a model wrote. */
  readonly generated?: readonly Language[];
  /** A guess at each language's tokens in all of the rows. */
  readonly tokens: Readonly<Record<Language, number>>;
}

export type Census = readonly Block[];

/** In a vocabulary of some thousands, a piece is about this many letters, or this many kanji and kana. */
const CHARACTERS_A_TOKEN = { narrow: 3.4, wide: 1.5 };
const FIRST_WIDE = 0x2e80;

function guessTokens(text: string): number {
  let wide = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) >= FIRST_WIDE) wide++;
  return 1 + wide / CHARACTERS_A_TOKEN.wide + (text.length - wide) / CHARACTERS_A_TOKEN.narrow;
}

export function takeCensus(rows: readonly Row[]): Census {
  const blocks = new Map<string, Block & { rows: number; tokens: Record<Language, number> }>();
  for (const row of rows) {
    const [{ texts }, generated] = [row, generatedIn(row)];
    const languages = Object.keys(texts).filter((language) => texts[language].trim());
    const key = `${languages.toSorted().join()} ${generated.join()}`;
    if (!blocks.has(key))
      blocks.set(key, { rows: 0, generated, tokens: Object.fromEntries(languages.map((one) => [one, 0])) });
    const block = blocks.get(key)!;
    block.rows++;
    for (const language of languages) block.tokens[language] += guessTokens(texts[language]);
  }
  return [...blocks.values()];
}

/** In the order of first use. */
export function languagesOf(census: Census): Language[] {
  return [...new Set(census.flatMap((block) => Object.keys(block.tokens)))];
}

export function blocksWith(census: Census, languages: readonly Language[]): Census {
  return census.filter((block) => languages.every((language) => language in block.tokens));
}

export function rowsWith(census: Census, languages: readonly Language[]): number {
  return blocksWith(census, languages).reduce((sum, block) => sum + block.rows, 0);
}

export function tokensIn(census: Census, language: Language): number {
  return census.reduce((sum, block) => sum + (block.tokens[language] ?? 0), 0);
}

/** The rows that have the target, by which sources they have. Those with most come first. */
export function gapsOf(
  census: Census,
  sources: readonly Language[],
  target: Language,
): { sources: Language[]; rows: number }[] {
  const gaps = new Map<string, { sources: Language[]; rows: number }>();
  for (const block of blocksWith(census, [target])) {
    const present = sources.filter((language) => language in block.tokens);
    const rows = block.rows + (gaps.get(present.join())?.rows ?? 0);
    if (present.length > 0) gaps.set(present.join(), { sources: present, rows });
  }
  const first = ({ sources: [language] }: { sources: Language[] }): number => sources.indexOf(language);
  return [...gaps.values()].sort((a, b) => b.sources.length - a.sources.length || first(a) - first(b));
}

/** A row with these sources, once any gaps have been filled. Each text is its language's name. */
function modelRow(direction: Direction, present: readonly Language[]): Texts {
  const filled = direction.mix === 'pseudo' && present.length > 0 ? direction.sources : present;
  return Object.fromEntries(filled.map((language) => [language, language]));
}

/** The sources of each example that a row with these sources gives. */
export function inputsFrom(direction: Direction, present: readonly Language[]): Language[][] {
  return inputsOf(direction, modelRow(direction, present)).map((input) => Object.keys(input));
}

export interface Workload {
  readonly examples: number;
  readonly sourceTokens: number;
  readonly targetTokens: number;
}

/** One epoch. */
export function workloadOf(census: Census, direction: Direction, target: Language): Workload {
  const work = { examples: 0, sourceTokens: 0, targetTokens: 0 };
  for (const { rows, tokens, generated = [] } of blocksWith(census, [target])) {
    const present = direction.sources.filter((language) => language in tokens);
    for (const turns of examplesOf(direction, modelRow(direction, present), generated)) {
      const read = turns.flatMap((input) => Object.keys(input)).map((language) => tokens[language] ?? tokens[target]);
      work.examples += rows;
      work.sourceTokens += rows + read.reduce((sum, count) => sum + count) / turns.length;
      work.targetTokens += tokens[target];
    }
  }
  return work;
}

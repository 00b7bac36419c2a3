// A corpus in a few numbers, from which a run can be planned and pictured without another look at its rows.
import { inputsOf } from '../mixes.ts';
import type { Direction } from '../model/profile.ts';
import type { Language, Row, Texts } from '../rows/row.ts';

/** The rows that have just these languages. */
export interface Block {
  readonly rows: number;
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
  const blocks = new Map<string, { rows: number; tokens: Record<Language, number> }>();
  for (const { texts } of rows) {
    const languages = Object.keys(texts).filter((language) => texts[language].trim());
    const key = languages.toSorted().join();
    if (!blocks.has(key)) blocks.set(key, { rows: 0, tokens: Object.fromEntries(languages.map((one) => [one, 0])) });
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

/** The sources of each example that a row with these sources gives, once any gaps have been filled. */
export function inputsFrom(direction: Direction, present: readonly Language[]): Language[][] {
  const filled = direction.mix === 'pseudo' && present.length > 0 ? direction.sources : present;
  const texts: Texts = Object.fromEntries(filled.map((language) => [language, language]));
  return inputsOf(direction, texts).map((input) => Object.keys(input));
}

export interface Workload {
  readonly examples: number;
  readonly sourceTokens: number;
  readonly targetTokens: number;
}

/** One epoch. */
export function workloadOf(census: Census, direction: Direction, target: Language): Workload {
  const work = { examples: 0, sourceTokens: 0, targetTokens: 0 };
  for (const { rows, tokens } of blocksWith(census, [target])) {
    const present = direction.sources.filter((language) => language in tokens);
    for (const input of inputsFrom(direction, present)) {
      work.examples += rows;
      work.sourceTokens += input.reduce((sum, language) => sum + (tokens[language] ?? tokens[target]), rows);
      work.targetTokens += tokens[target];
    }
  }
  return work;
}

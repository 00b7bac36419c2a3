// From the texts of one input to the sentences to translate, with the layout that stands between them.
import { alignByText } from '../align/align.ts';
import type { Language, Texts } from '../rows/row.ts';
import { abbreviationsOf } from './abbreviations.ts';
import { splitSentences } from './sentences.ts';

export interface Segment {
  readonly sources: Texts;
  /** The white space and any list marker before it. */
  readonly gap: string;
}

interface Sentence {
  readonly text: string;
  readonly gap: string;
}

/** Sentences that say the same, by language. */
type Group = Readonly<Record<Language, readonly Sentence[]>>;

const BREAK = /[\n\r\v\f\u0085\u2028\u2029]/;
/** A bullet, a heading's hashes, an item's number, or a patent's paragraph number. */
const MARKER =
  /^(?:(?:[-*+>–]|#{1,6}|\d{1,3}(?:\.\d+)*[.)]|\(?[a-z]\)|\(\d{1,3}\))\s+|(?:[•●○■□◆・※]|\[\d{4}\]|【\p{Nd}+】|（\p{Nd}+）|\p{Nd}+．(?!\p{Nd}))\s*)(?=\S)/u;

function sentencesOf(text: string, language: Language): Sentence[] {
  let done = 0;
  return splitSentences(text, language).map(({ start, end }) => {
    const opensLine = done === 0 || BREAK.test(text.slice(done, start));
    const [marker = ''] = (opensLine && MARKER.exec(text.slice(start, end))) || [];
    const isOrdinal = /\d\. /.test(marker) && abbreviationsOf(language).ordinalStop;
    const first = start + (isOrdinal ? 0 : marker.length);
    const sentence = { gap: text.slice(done, first), text: text.slice(first, end) };
    done = end;
    return sentence;
  });
}

function joined(sentences: readonly Sentence[]): string {
  return sentences.map(({ gap, text }, i) => (i > 0 ? gap.replace(/\s+/, ' ') : '') + text).join('');
}

function merge(groups: readonly Group[]): Group {
  const merged: Record<Language, Sentence[]> = {};
  for (const [language, sentences] of groups.flatMap(Object.entries)) (merged[language] ??= []).push(...sentences);
  return merged;
}

function addLanguage(
  groups: readonly Group[],
  sentences: readonly Sentence[],
  languages: [Language, Language],
): Group[] {
  const own = (some: readonly Sentence[]): Group[] => some.map((sentence) => ({ [languages[1]]: [sentence] }));
  if (groups.length === 1 && sentences.length === 1) return [merge([...groups, ...own(sentences)])];
  const beads = alignByText(
    groups.map((group) => joined(Object.values(group)[0])),
    sentences.map(({ text }) => text),
    languages,
  );
  return beads.flatMap(({ a, b }) => {
    const sides = [groups.slice(...a), own(sentences.slice(...b))];
    return sides.every((side) => side.length > 0) ? [merge(sides.flat())] : sides.flat();
  });
}

/** Joins each group that lacks a language to its neighbour. */
function completeGroups(groups: readonly Group[], languages: number): Group[] {
  const complete: Group[] = [];
  for (const group of groups) {
    const joins = complete.length > 0 && [group, complete.at(-1)!].some((one) => Object.keys(one).length < languages);
    complete.push(joins ? merge([complete.pop()!, group]) : group);
  }
  return complete;
}

/**
 * The first language gives the layout. `readsAlone` says whether a sentence without a counterpart can stand by itself.
 * None of the texts may be blank.
 */
export function segmentsOf(texts: Texts, readsAlone: boolean): Segment[] {
  const [lead, ...others] = Object.keys(texts);
  let groups: Group[] = sentencesOf(texts[lead], lead).map((sentence) => ({ [lead]: [sentence] }));
  for (const other of others) groups = addLanguage(groups, sentencesOf(texts[other], other), [lead, other]);
  if (!readsAlone) groups = completeGroups(groups, others.length + 1);
  else {
    // One translation for two lines would lose the break between them.
    const spansLines = (group: Group): boolean => group[lead]?.slice(1).some(({ gap }) => BREAK.test(gap));
    groups = groups.flatMap((group) => (spansLines(group) ? group[lead].map((one) => ({ [lead]: [one] })) : [group]));
  }
  let breakTaken = false;
  return groups.map((group, index) => {
    const languages = Object.keys(texts).filter((language) => group[language]);
    // A sentence that only another language has may open the paragraph, which must not then be opened twice.
    const { gap } = group[breakTaken ? languages.at(-1)! : languages[0]][0];
    breakTaken = !group[lead] && (breakTaken || (index > 0 && BREAK.test(gap)));
    return { gap, sources: Object.fromEntries(languages.map((language) => [language, joined(group[language])])) };
  });
}

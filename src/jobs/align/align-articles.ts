// Aligns two articles, with whatever a model can add to the evidence of the texts.
import { alignByLinks, type Bead } from '../../core/align/align.ts';
import { type AlignedArticles, type Article, pairOf, sentencesOf } from '../../core/align/articles.ts';
import { type Glosses, glossLinks } from '../../core/align/glosses.ts';
import { type Link, sentencesByKey, swapped, textLinks } from '../../core/align/links.ts';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language } from '../../core/rows/row.ts';
import type { Model } from '../model.ts';
import { glossWords, knownWords } from './gloss.ts';

interface Side {
  readonly language: Language;
  readonly sentences: readonly string[];
}

/** Of a long text, the most frequent words. */
const MOST_WORDS = 2000;

async function glossed(
  model: Model,
  { language, sentences }: Side,
  target: Language,
  control: JobControl<CountProgress>,
): Promise<{ words: string[][]; glosses: Glosses }> {
  const words = sentences.map((sentence) => knownWords(model, sentence, language));
  const frequent = [...sentencesByKey(words)].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_WORDS);
  const distinct = frequent.map(([word]) => word);
  return { words, glosses: await glossWords(model, distinct, language, target, control) };
}

/** Undefined if the model is of no use for these languages. */
async function modelLinks(
  model: Model,
  a: Side,
  b: Side,
  control: JobControl<CountProgress>,
): Promise<Link[] | undefined> {
  const { profile } = model;
  const reads = ({ language, sentences }: Side): boolean => inputsOf(profile, { [language]: sentences[0] }).length > 0;
  for (const [from, to] of [
    [a, b],
    [b, a],
  ]) {
    if (!reads(from) || !profile.targets.includes(to.language)) continue;
    const { words, glosses } = await glossed(model, from, to.language, control);
    const links = glossLinks(words, glosses, to.sentences);
    return from === a ? links : links.map(swapped);
  }
  if (!reads(a) || !reads(b)) return undefined;
  // Two sources meet in the model's target language. Each is half of the work.
  const half = (before: number): JobControl<CountProgress> => ({
    signal: control.signal,
    onProgress: ({ done, total }) => control.onProgress?.({ done: before * total + done, total: 2 * total }),
  });
  const left = await glossed(model, a, profile.targets[0], half(0));
  const right = await glossed(model, b, profile.targets[0], half(1));
  const rendered = right.words.map((words) => words.map((word) => right.glosses.get(word)?.[0] ?? '').join(' '));
  return glossLinks(left.words, left.glosses, rendered);
}

export async function alignSentences(
  model: Model,
  a: Side,
  b: Side,
  control: JobControl<CountProgress> = {},
): Promise<{ beads: Bead[]; usedModel: boolean }> {
  const added = await modelLinks(model, a, b, control);
  const links = textLinks(a.sentences, b.sentences, [a.language, b.language]).concat(added ?? []);
  return { beads: alignByLinks(a.sentences, b.sentences, links), usedModel: added !== undefined };
}

export async function alignArticles(
  model: Model,
  articles: readonly [Article, Article],
  control?: JobControl<CountProgress>,
): Promise<AlignedArticles> {
  const languages = [articles[0].language, articles[1].language] as const;
  if (languages[0] === languages[1]) throw new UserError('The articles have the same language. Choose two.');
  const sentences = articles.map(sentencesOf);
  const [a, b] = languages.map((language, side) => ({ language, sentences: sentences[side] }));
  const { beads, usedModel } = await alignSentences(model, a, b, control);
  return { languages, pairs: beads.map((bead) => pairOf(bead, sentences, languages)), usedModel };
}

import type { Harm, TeachReport, TermProblem } from '../../core/terms/contract.ts';
import type { Share } from '../../core/terms/measures.ts';
import { count, duration, number } from './en-format.ts';

function share({ count, of }: Share): string {
  return `${number(count)} of ${number(of)}`;
}

export const report = {
  title: 'Result',
  share,
  summary: (method: string, examples: number, seconds: number): string =>
    `${method} · ${examples > 0 ? count(examples, 'example') : 'no example'} · ${duration(seconds)}`,
  keep: 'Keep and make current',
  discard: 'Discard',
  kept: 'Kept',
  useIt: 'Go to Translate',
  harmful: 'This version does harm.',
  advice: {
    guarded: 'Check each term’s source below.',
    other: 'Discard it and teach with the guarded method, which leaves the rest of the model alone.',
  },
  harms: {
    'false-insertions': ({ falseInsertions }) =>
      `It writes a taught term where it does not belong, in ${share(falseInsertions)} sentences.`,
    'ordinary-changed': ({ changed }) => `It translates ${share(changed)} ordinary sentences differently.`,
    'forgot-terms': ({ earlierTerms: { before, after } }) =>
      `It has lost earlier terms: ${share(after)} sentences hold theirs, down from ${number(before.count)}.`,
    'score-fell': ({ test }) => `Its chrF on your test set fell by ${(test!.baseline!.chrf - test!.chrf).toFixed(1)}.`,
  } satisfies Record<Harm, (report: TeachReport) => string>,
  figures: {
    learned: 'Terms learned',
    falseInsertions: 'False insertions',
    changed: 'Ordinary sentences changed',
    earlier: 'Earlier terms kept',
  },
  terms: 'Terms',
  termsHint: 'Checked in stock sentences that were not trained on. Not all of them will suit the term.',
  learned: 'Learned',
  notLearned: 'Not learned',
  recall: (before: Share, after: Share): string => `in ${share(after)} sentences, ${number(before.count)} before`,
  problems: {
    'no-source': 'No source is marked for it, and none could be inferred. Give it a source and teach it again.',
    conflict:
      'A later row gives its source another translation, and that one was taught. Choose only one of the two, or correct a source.',
    weak: 'Too few check sentences came out with it. See that its source is right, add another example, and teach it again.',
  } satisfies Record<TermProblem, string>,
  weakFineTuning: 'Too few check sentences came out with it. Use the guarded method, or add examples or epochs.',
  inferredHint: 'You marked no source, so this one was inferred. Correct it if it is wrong.',
  correctSource: 'Correct the source',
  teachAgain: 'Save and teach again',
  source: 'Source',
  before: 'Before',
  after: 'After',
  tryTitle: 'Try your own sentence',
  tryHint: 'With a term, or without one.',
  falseInsertionsHint: 'Sentences with other rare words, whose translation gained a taught term.',
  changedHint: 'Sentences with none of the terms. The differences are highlighted.',
  test: 'Your test set',
  training: 'Training',
  skipped: {
    unmarked: (rows: number): string => `${count(rows, 'row')} left out for having no chosen term.`,
    missingLanguage: (rows: number): string => `${count(rows, 'row')} left out for lacking a source or the target.`,
    tooLong: (rows: number): string => `${count(rows, 'row')} left out for being too long.`,
  },
};

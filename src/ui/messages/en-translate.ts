import { languageName, languageNames } from './en-format.ts';

export const translate = {
  lead: (sources: readonly string[], target: string) =>
    `From ${languageNames(sources)} into ${languageName(target)}. Your text never leaves this machine.`,
  emptyTitle: 'The translation appears as you type',
  emptyBody: 'Fill in one source, or the same sentence in several to compare them.',
  translating: 'Translating…',
  view: 'Compare',
  bySource: 'By source',
  byVersion: 'By version',
  from: (sources: readonly string[]) => `From ${languageNames(sources)}${sources.length > 1 ? ' together' : ''}`,
  compareWith: 'Compare with',
  currentModel: (name: string) => `${name} (current)`,
  addToCorpus: 'Add to corpus',
  openAttention: 'Open in Attention',
  clear: 'Clear',
  wrongTerm: 'A wrong term? Add the sentence to the corpus, write its translation and mark the term.',
};

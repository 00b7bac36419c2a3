import { count, languageName, number } from './en-format.ts';

function percent(share: number): string {
  // No alignment is certain, so none is rounded up to 100%.
  return `${Math.min(99, Math.round(share * 100))}%`;
}

export const discovery = {
  decision: 'Decision',
  verdicts: { accepted: 'Accept', rejected: 'Reject' },
  keys: [
    ['A', 'Accept'],
    ['X', 'Reject'],
    ['U', 'Undecide'],
    ['↑ ↓', 'Move'],
  ],
  articles: {
    title: 'Article pair',
    lead: 'Paste two articles that tell the same story. Either may leave out or join sentences.',
    languageOf: ['First language', 'Second language'],
    textOf: (language: string): string => `${languageName(language)} article`,
    placeholder: (language: string): string => `Paste the ${languageName(language)} article`,
    sample: 'Try a model-written pair',
    clear: 'Clear',
    align: 'Align sentences',
    aligning: 'Aligning sentences',
    pairs: 'Sentence pairs',
    summary: (pairs: number, lone: number): string =>
      `${count(pairs, 'pair')}, and ${count(lone, 'sentence')} with no match`,
    withoutModel:
      'The current model does not translate these languages, so the pairs rest on lengths, numbers, names and punctuation alone. Check them closely.',
    edit: 'Back to the articles',
    acceptSure: (pairs: number, least: number): string => `Accept ${number(pairs)} at ${percent(least)} or more`,
    add: (pairs: number): string => (pairs > 0 ? `Add ${count(pairs, 'pair')} to the corpus` : 'Add to the corpus'),
    added: (pairs: number): string => `${count(pairs, 'pair')} in the corpus`,
    findTerms: 'Find terms to teach',
    score: 'Score',
    percent,
    shape: (a: number, b: number): string => `${a} to ${b}`,
    lone: 'No match',
    inCorpus: 'In the corpus',
  },
  suggestions: {
    title: 'Suggestions',
    basis: 'Find',
    byModel: 'What the current model cannot write',
    byCorpus: (name: string): string => `What “${name}” lacks`,
    scope: 'In',
    rows: (latest?: number): string => (latest ? `The latest ${number(latest)} rows` : 'All rows'),
    unnamedCorpus: 'My corpus',
    find: 'Find terms',
    findAgain: 'Find again',
    introTitle: 'Find the expressions worth teaching',
    introBody: (target: string): string =>
      `Yakugo ranks the ${languageName(target)} words and names of this corpus that are new to the model. With a second corpus, it can also list what that one lacks.`,
    noRowsTitle: 'Nothing to look through yet',
    noRowsBody: (target: string): string =>
      `Suggestions come from rows with a ${languageName(target)} translation. Import some, or align two articles.`,
    noneTitle: 'No new expressions',
    noneBody: 'Every expression here is known, marked or rejected. Only rows with a source and a translation count.',
    stages: {
      reference: 'Reading the reference corpus',
      reading: 'Reading the rows',
      ranking: 'Ranking words and phrases',
      weighing: 'Asking the model about the best',
      translating: 'Checking the model’s own translations',
    },
    found: (suggestions: number, rows: number): string =>
      `${count(suggestions, 'expression')} from ${count(rows, 'row')}`,
    latestOnly: (rows: number): string => `Only the latest ${number(rows)} rows were read. Accepting marks all rows.`,
    columns: ['Expression', 'Examples', 'Sample'],
    output: 'Model',
    marking: 'Finding its source…',
    marked: (rows: number): string => `Marked in ${count(rows, 'row')}`,
    noSource: 'No source found',
    unmarkable: 'Not marked: it is gone from the rows, or overlaps another mark',
    sourceFailed: 'The term is marked, but without its source.',
    rejected: (terms: number): string => `Rejected expressions (${number(terms)})`,
    rejectedHint: 'These are never suggested again, in any corpus, unless you restore them.',
    restore: (text: string): string => `Restore ${text}`,
  },
};

import { count, languageName, number } from './en-format.ts';

export const testFiles = {
  roles: {
    own: { name: 'Test set', hint: 'Optional. Every run is scored on it, and never trained on it.' },
    test: { name: 'Term sentences', hint: 'Other pairs with the terms marked. Without them, built-in sentences.' },
    nearMiss: { name: 'Near misses', hint: 'Sentences with other rare words. Without them, built-in ones.' },
    general: { name: 'General pairs', hint: 'Ordinary pairs. Without them, built-in sentences.' },
  },
  choose: 'Choose file',
  chooseFor: (role: string): string => `Choose file: ${role}`,
  forget: (name: string): string => `Stop using ${name}`,
  reading: 'Reading…',
  rows: (rows: number, leftOut: number): string =>
    `${count(rows, 'row')}${leftOut > 0 ? `; ${number(leftOut)} unreadable or incomplete` : ''}`,
  unusable: (target: string): string =>
    `Not used: no row has a source that the model reads, with its ${languageName(target)} translation.`,
};

export const scores = {
  title: 'Scores',
  settings: 'What to score',
  baseline: 'Compare with',
  noBaseline: 'Nothing',
  start: 'Score the current model',
  running: 'Scoring',
  failed: 'Scoring failed',
  cancelled: 'Scoring was cancelled.',
  progress: (done: number, total: number): string => `${number(done)} of ${count(total, 'translation')}`,
  idleTitle: 'No scores yet',
  idleBody:
    'Choose a file of sentences with their reference translations. If it marks terms, their recall is measured too.',
  on: (file: string, sentences: number): string => `${file} · ${count(sentences, 'sentence')}`,
  metric: 'Metric',
  metrics: { bleu: 'BLEU', chrf: 'chrF' },
  score: (score: number): string => score.toFixed(2),
  interval: (low: number, high: number): string => `${low.toFixed(1)}–${high.toFixed(1)}`,
  difference: 'Difference',
  signed: (difference: number): string =>
    difference.toLocaleString('en', { signDisplay: 'exceptZero', minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  pValue: 'p-value',
  p: (p: number): string => p.toFixed(3),
  intervalsHint: 'Beside each score is its 95% confidence interval.',
  pairedHint: 'By the paired bootstrap test, a difference with p above 0.05 may well be chance.',
  measures: {
    recall: 'Term recall',
    falseInsertions: 'False insertions',
    otherTerm: 'Other term',
    repeated: 'Repeated',
  },
  percent: (percent: number): string => `${percent.toFixed(1)}%`,
};

export const experiment = {
  title: 'The experiment of Goto et al.',
  body: 'Teaches your marked terms with the plain method, the masked one for n = 0 to 5, and the guarded one. Each starts from the model as it was before any teaching, and no version is stored.',
  examples: 'Examples a term',
  allExamples: 'From 1 up to 3',
  start: 'Run the experiment',
  uses: (terms: number): string => `Uses the corpus’s ${count(terms, 'marked term')}.`,
  running: 'Experiment',
  failed: 'Experiment failed',
  cancelled: 'The experiment was cancelled.',
  progress: (done: number, total: number): string => `${number(done)} of ${count(total, 'system')}`,
  idleTitle: 'No results yet',
  idleBody: 'The tables and the plot fill in here, one system at a time.',
  noTerms: 'Mark terms in the corpus first.',
  results: 'Results',
  export: 'Export',
  formats: { md: 'Markdown', csv: 'CSV' },
  plot: 'Recall against general quality. The tables hold the same figures.',
  plotted: 'Examples a term in the plot',
  exampleCount: (examples: number): string => count(examples, 'example'),
  recallAxis: 'Recall %',
  qualityAxis: 'BLEU, general',
  generalFile: (name: string): string => `General quality is measured on ${name}. Up and to the right is better.`,
  ownReferences:
    'General quality is measured against the untuned model’s own translations, so 100 means that nothing changed. Up and to the right is better.',
};

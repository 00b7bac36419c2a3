import type { TeachMethod } from '../../core/terms/contract.ts';
import { count, duration, languageName, number } from './en-format.ts';

export const teach = {
  lead: 'Fine-tune the current model on your marked rows. The result is a new version; the old one stays.',
  emptyTitle: 'No term is marked yet',
  emptyBody: (target: string) =>
    `Add a sentence and its ${languageName(target)} translation to the corpus, then mark the term in the translation.`,
  openCorpus: 'Open the corpus',
  terms: 'Marked terms',
  examples: (examples: number) => count(examples, 'example'),
  method: 'Method',
  methods: {
    guarded: { name: 'Guarded', hint: 'Adds the terms and changes nothing else.' },
    masked: { name: 'Masked', hint: 'Learns only the marked terms and the n tokens after them. Suits loose pairs.' },
    plain: { name: 'Plain', hint: 'Learns every token of every row, marked or not. Needs faithful translations.' },
  } satisfies Record<TeachMethod, unknown>,
  expert: 'Expert settings',
  epochs: 'Epochs',
  learningRate: 'Learning rate',
  seed: 'Seed',
  automatic: 'auto',
  start: 'Start teaching',
  startsFrom: (model: string) => `Starts from the current model: ${model}.`,
  versionName: (terms: readonly string[], ordinal: number) =>
    terms.length === 0
      ? `Version ${ordinal}`
      : `Version ${ordinal}: ${terms.slice(0, 2).join(', ')}${terms.length > 2 ? ` and ${number(terms.length - 2)} more` : ''}`,
  idleTitle: 'Ready to teach',
  idleBody: 'The loss curve appears here while the model learns, and then its translations before and after.',
  cancelled: 'Teaching was cancelled. Nothing has changed.',
  discarded: 'The new version was discarded.',
  running: 'Teaching',
  preparing: 'Preparing…',
  cancelling: 'Cancelling…',
  step: (done: number, total: number) => `Step ${number(done)} of ${number(total)}`,
  carriesOn: 'You can use the other screens meanwhile.',
  loss: 'Loss',
  currentLoss: (loss: number) => `Loss ${number(loss, 3)}`,
  stepAxis: 'Step',
  curve: (first: number, last: number) => `Loss curve, from ${number(first, 3)} to ${number(last, 3)}`,
  result: 'Result',
  summary: (examples: number, steps: number, seconds: number) =>
    `${count(examples, 'training pair')}, ${count(steps, 'step')}, ${duration(seconds)}`,
  skipped: {
    unmarked: (rows: number) => `${count(rows, 'row')} left out for having no mark.`,
    missingLanguage: (rows: number) => `${count(rows, 'row')} left out for lacking a source or the target.`,
    tooLong: (rows: number) => `${count(rows, 'row')} left out for being too long.`,
  },
  keep: 'Keep and make current',
  discard: 'Discard',
  kept: 'Kept',
  useIt: 'Go to Translate',
  source: 'Source',
  before: 'Before',
  after: 'After',
  verdicts: { found: 'Has the term', missing: 'Lacks the term', repeated: 'Repeats the term' },
  firstRows: (shown: number, rows: number) => `The first ${number(shown)} of ${count(rows, 'row')}.`,
  tryTitle: 'Try your own sentence',
  tryHint: 'Try one without the term too: fine-tuning can change other sentences.',
};

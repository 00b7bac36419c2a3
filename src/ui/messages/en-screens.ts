import type { TeachMethod } from '../../core/contract.ts';
import type { RowFormat } from '../../core/formats/write-rows.ts';
import { count, duration, languageName, languageNames, number } from './en-format.ts';

const translate = {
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

const corpus = {
  size: (rows: number, marked: number) => `${count(rows, 'row')}, ${number(marked)} marked`,
  emptyTitle: 'Start with an example or two',
  emptyBody:
    'A row is one sentence in several languages. The translation can be loose, as long as it holds the term. You can also drop a JSON Lines, TSV or CSV file here.',
  addRow: 'Add row',
  addSamples: 'Load sample rows',
  samplesNote: 'The sample rows are model-written.',
  import: 'Import',
  export: 'Export',
  formats: { jsonl: 'JSON Lines', tsv: 'TSV, for spreadsheets' } satisfies Record<RowFormat, string>,
  teach: 'Go to Teach',
  dropHere: 'Drop to import',
  reading: (name: string) => `Reading ${name}…`,
  imported: (rows: number, languages: readonly string[], encoding: string) =>
    rows > 0 ? `${count(rows, 'row')} added in ${languageNames(languages)}, read as ${encoding}.` : 'No rows added.',
  emptyLines: (lines: number) => `${count(lines, 'empty row')} skipped.`,
  refused: (lines: number) => `${count(lines, 'line')} refused:`,
  refusedLine: (line: number, reason: string) => `Line ${line}: ${reason}`,
  moreRefused: (lines: number) => `And ${number(lines)} more.`,
  notImported: (name: string) => `Could not import ${name}.`,
  deleted: (rows: number) => `${count(rows, 'row')} deleted.`,
  undo: 'Undo',
  rows: 'Rows',
  search: 'Search rows',
  matches: (rows: number) => `${number(rows)} found`,
  noMatch: 'No row holds this text.',
  emptyRow: 'Empty row',
  row: (position: number) => `Row ${number(position)}`,
  deleteRow: 'Delete row',
  role: { source: 'source', target: 'target', other: 'not read by this model' },
  editorLabel: (language: string) => `${languageName(language)} text`,
  markTarget: 'Mark term',
  markSource: 'Mark counterpart',
  markIn: (action: string, language: string) => `${action} in ${languageName(language)}`,
  markKey: 'Select some text, then press Enter or this button',
  marks: 'Marked terms',
  noMarks: (target: string) =>
    `Select the term in the ${languageName(target)} text and press Enter. Marking its counterpart in a source is optional.`,
  needsTarget: (target: string) => `mark it in ${languageName(target)} too`,
  removeMark: (term: string) => `Remove the mark on ${term}`,
  mask: 'Tokens and loss mask',
  maskHint: 'Masked teaching learns only from tokens of weight 1: the marked term, and the n tokens after it.',
  maskEmpty: (target: string) => `The tokens of the ${languageName(target)} text appear here.`,
};

const teach = {
  lead: 'Fine-tune the current model on your marked rows. The result is a new version; the old one stays.',
  emptyTitle: 'No term is marked yet',
  emptyBody: (target: string) =>
    `Add a sentence and its ${languageName(target)} translation to the corpus, then mark the term in the translation.`,
  openCorpus: 'Open the corpus',
  terms: 'Marked terms',
  examples: (examples: number) => count(examples, 'example'),
  method: 'Method',
  methods: {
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

const attention = {
  lead: 'See which tokens the model looks at while it reads and writes.',
  emptyTitle: 'Give the model a sentence',
  emptyBody: 'With the same sentence in two sources, you can watch their words find each other.',
  computing: 'Computing attention…',
  kind: 'Kind of attention',
  kinds: { encoder: 'Encoder', decoder: 'Decoder', cross: 'Cross' },
  layer: 'Layer',
  head: 'Head',
  allHeads: 'Mean of all',
  heatmap: 'Attention heatmap. The arrow keys move between cells.',
  readoutHint: 'Point at a cell, or focus the map and use the arrow keys.',
  attendsTo: 'attends to',
  weight: 'Weight',
  legend: 'Weight, on a square-root scale',
  start: 'start',
  output: 'Translation',
  howToRead: 'How to read it',
  rows: 'Each row is one token, and shares out a weight of 1 among the columns. Brighter cells get more.',
  explanations: {
    encoder:
      'The encoder reads all sources as one sequence. Look at the blocks where one language’s rows cross another’s columns: a bright cell there is a word that has found its counterpart.',
    decoder:
      'Here a row is the step that writes its token. It sees only what has been written so far, so the upper right is empty.',
    cross:
      'Here a row is the step that writes its token, and the columns are the input. With two sources, it shows which one the model looked at for each word.',
  },
  caveat: 'Tags and the end of the sentence often collect weight that a head has no use for.',
};

export const enScreens = { translate, corpus, teach, attention };

import type { Mix } from '../../core/model/profile.ts';
import type { SplitCounts, TrainStage } from '../../core/training/contract.ts';
import type { Size } from '../../core/training/sizes.ts';
import { count, duration, languageName, languageNames, number } from './en-format.ts';

function input(languages: readonly string[]): string {
  return languages.length === 0 ? 'General' : languages.map(languageName).join(' + ');
}

export const train = {
  viewsLabel: 'What to train',
  views: { model: 'A model', experiment: 'Compare mixes' },
  leads: {
    model: 'Train a new model on the corpus, or adapt the current one.',
    experiment: 'Train one model for each mix, and score them all on the same rows.',
  },
  runs: {
    model: { running: 'Training', paused: 'Training paused', failed: 'Training failed', start: 'Start training' },
    experiment: {
      running: 'Comparing mixes',
      paused: 'Experiment paused',
      failed: 'Experiment failed',
      start: 'Start experiment',
    },
  },
  input,
  empty: {
    title: 'Nothing to train on yet',
    body: 'Import translations in the Corpus screen: pairs, three-way rows, or both. Or watch a tiny model learn a toy grammar in which neither English nor Chinese alone is enough.',
    import: 'Import a corpus',
    sample: 'Use the sample corpus',
  },
  form: {
    title: 'Settings',
    data: 'Rows',
    corpus: (rows: number): string => `Open corpus (${number(rows)})`,
    sample: 'Sample corpus',
    startLabel: 'Start from',
    starts: { new: 'A new model', adapt: 'The current model' },
    size: 'Size',
    sizes: { tiny: 'Tiny, a demonstration', small: 'Small, as the built-in', medium: 'Medium', paper: "The paper's" },
    shape: ({ layers, width, feedForward, heads }: Size): string =>
      `${layers.join(' + ')} layers, width ${width}, feed-forward ${feedForward}, ${heads} heads`,
    adapts: (name: string): string => `Adds a version of ${name}. Tick a language that it lacks to add it.`,
    from: 'From',
    added: (language: string): string => `${languageName(language)} (new)`,
    into: 'Into',
    length: 'Length',
    unit: 'Counted in',
    units: { epochs: 'Epochs', minutes: 'Minutes' },
    gaps: 'Gaps',
    gapNames: { paper: "The paper's", own: "The corpus's own" },
    full: "Also the table's other one-source systems",
    estimate: (seconds: number, bytes: number): string =>
      `About ${duration(seconds)} and ${number(bytes / 1e9, 2)} GB of memory`,
    workload: (parameters: number, epochs: number): string =>
      `${number(parameters / 1e6, 2)}M parameters, ${number(epochs, 2)} epochs.`,
    systems: (systems: number): string => `${count(systems, 'model')}, none of which is kept.`,
    fewRows: 'There are too few rows to hold any out. Choose a development file for scores.',
    busy: 'Another run is going on.',
    unfinished: 'Resume or discard the unfinished run first.',
    more: 'More settings',
    optimizer: 'Optimiser',
    optimizers: { muon: 'Muon', adam: 'Adam' },
    keep: 'Weights to keep',
    keeps: { best: 'Best check', average: 'Mean of best 3', last: 'Last step' },
    numbers: {
      learningRate: 'Learning rate',
      warmup: 'Warm-up steps',
      batchTokens: 'Tokens a step',
      dropout: 'Dropout',
      patience: 'Patience, in checks',
      maxLength: 'Most tokens an example',
      vocabulary: 'Vocabulary',
      seed: 'Seed',
    },
    characters: 'Write the target a character at a time',
    files: {
      trainDev: { name: 'Development rows', hint: 'Optional. Split off from the corpus by default.' },
      trainGeneral: {
        name: 'General rows',
        hint: "Optional. By default, built-in sentences and the model's own translations.",
      },
      trainTest: { name: 'Test rows', hint: 'Optional. Split off from the three-way rows by default.' },
    },
    name: (size: string | undefined, mix: Mix, ordinal: number): string =>
      `Version ${ordinal}: ${size ? `${size}, ${mix}` : 'adapted'}`,
  },
  picture: {
    title: 'Gaps and mixes',
    hint: 'The examples that each mix makes of a row',
    gaps: 'Rows by source',
    rows: (rows: number): string => count(rows, 'row'),
    only: (languages: readonly string[]): string =>
      languages.length > 1 ? languageNames(languages) : `${languageName(languages[0])} only`,
    mix: 'Mix',
    examples: 'Examples',
    nothing: 'left out',
    generated: (language: string): string => `${language}, generated`,
    baseline: 'A baseline, always trained',
    mixes: {
      single: 'One source',
      concat: 'Complete rows only',
      null: 'A gap is marked',
      pseudo: 'A model fills the gaps',
      'many-to-one': 'Each source alone',
      tagged: 'Each row once',
      'tagged-overlap': "The paper's method",
    } satisfies Record<Mix, string>,
  },
  progress: {
    carriesOn: 'It goes on while you use other screens, and can be resumed after a reload.',
    stored: 'It goes on from its last checkpoint.',
    pause: 'Pause',
    pausing: 'Pausing…',
    resume: 'Resume',
    discard: 'Discard',
    discardTitle: 'Discard this run?',
    discardBody: 'What it has trained so far is deleted. The corpus and your models stay as they are.',
    starting: 'Starting',
    stages: {
      vocabulary: 'Learning the vocabulary',
      encoding: 'Making examples',
      training: 'Learning from the examples',
      checking: 'Checking the development rows',
      filling: 'Filling the gaps',
      testing: 'Translating the test rows',
    } satisfies Record<TrainStage, string>,
    system: (place: number, of: number, name: string): string => `Model ${place} of ${of}: ${name}`,
    filler: (language: string): string => `Gap-filling model for ${languageName(language)}`,
  },
  log: {
    step: 'Step',
    epochs: 'Epochs',
    speed: 'Tokens a second',
    time: 'Time',
    duration,
    examples: 'Examples',
    tooLong: (examples: number): string => `${number(examples)} too long, left out`,
    loss: 'Loss',
    chrf: 'chrF',
    training: 'Training',
    noCheck: 'Scores appear after the first check.',
    curve: (title: string, series: readonly string[]): string => `${title} by step. Latest: ${series.join(', ')}.`,
    samples: 'Sample translations',
    sampleColumns: ['Input', 'Translation', 'Reference'],
  },
  split: ({ train: rows, dev, test, byDocument, overlapping, unusable }: SplitCounts): string =>
    `Rows: ${number(rows)} training, ${number(dev)} development${test > 0 ? `, ${number(test)} test` : ''}${byDocument ? ', split by document' : ''}. ` +
    `Left out: ${number(overlapping)} that overlap those, ${number(unusable)} without the languages.`,
  result: {
    title: 'Result',
    deleted: 'This model has been deleted.',
    use: 'Translate with it',
    filled: 'Export generated rows',
    generated: (rows: number): string => `A model wrote the missing source of ${count(rows, 'row')}.`,
    kept: (steps: readonly number[], early: boolean): string =>
      `${early ? 'Stopped early, since the development rows no longer gained. ' : ''}Kept the ${steps.length > 1 ? 'mean of steps' : 'weights of step'} ${steps.map((step) => number(step)).join(', ')}.`,
    scores: 'Scores on the development rows',
    columns: { input: 'Input', before: 'chrF before', chrf: 'chrF', loss: 'Loss' },
    ownReferences: "General chrF is against the first model's own translations: it shows change, not quality.",
  },
  experiment: {
    scores: 'Scores',
    setting: (rows: number, epochs: number): string => `${count(rows, 'test row')}, ${count(epochs, 'epoch')} each`,
    system: 'System',
    waiting: 'to come',
    metrics: { bleu: 'BLEU', chrf: 'chrF' },
    marks:
      '† Better than the one-source baseline, and ‡ than the two-source baseline, at p < 0.01 by the paired bootstrap.',
    export: 'Export',
    formats: { 'tables.md': 'Tables as Markdown', 'tables.csv': 'Tables as CSV', zip: 'Tables and translations (zip)' },
    helped: 'Where two sources helped most',
    reference: 'Reference',
    from: (languages: readonly string[]): string => `From ${input(languages)}`,
    noneHelped: 'No test sentence was better from both sources than from each alone.',
  },
};

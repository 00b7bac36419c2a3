import type { ImportProgress, Languages } from '../../core/model/contract.ts';
import type { HistoryEntry, Origin } from '../../core/model/profile.ts';
import { count, date, languageNames, number } from './en-format.ts';

export const LISTED_LANGUAGES = 3;

function size(bytes: number): string {
  if (bytes >= 999.5e6) return `${number(bytes / 1e9, 3)} GB`;
  return bytes >= 999.5e3 ? `${number(bytes / 1e6, 3)} MB` : `${number(Math.ceil(bytes / 1e3))} kB`;
}

function side(codes: readonly string[]): string {
  return codes.length > LISTED_LANGUAGES ? count(codes.length, 'language') : languageNames(codes);
}

/** From the hub's identifier, such as `cc-by-sa-4.0`. */
function licence(id: string): string {
  if (id.startsWith('cc-')) return id.toUpperCase().replace(/^CC-(.*)-([\d.]+)$/, 'CC $1 $2');
  return id === 'mit' ? 'MIT' : id.replace(/^apache-/, 'Apache ');
}

const SCORES = new Map<string, (value: number) => string>([
  ['termsLearned', (value) => `${count(value, 'term')} learned`],
  ['falseInsertions', (value) => `${number(value, 2)}% false insertions`],
  ['changed', (value) => `${number(value, 2)}% of other sentences changed`],
  ['bleu', (value) => `BLEU ${value.toFixed(1)}`],
  ['chrf', (value) => `chrF ${value.toFixed(1)}`],
]);

function run({ job, settings }: HistoryEntry): string {
  if (job === 'teach') return `Taught, ${String(settings['method'])}`;
  if (job === 'train') return `Trained, ${String(settings['mix'])}`;
  if (job === 'adapt') return settings['added'] ? 'Language added' : 'Adapted';
  return job === 'forget' ? 'Terms removed' : job === 'extend' ? 'Characters added' : job;
}

export const models = {
  label: 'Model',
  into: 'Into',
  current: 'Current model',
  builtIn: 'Built-in',
  builtInHint: 'Small, for everyday sentences',
  unnamed: 'Taught version',
  origin: (parent: string, time: number): string => `From ${parent} · ${date(time)}`,
  none: 'Each teaching run adds a version here, and the Models screen has larger models. None is ever overwritten.',
  name: 'Name',
  save: 'Save',
  rename: (name: string): string => `Rename ${name}`,
  renameTitle: 'Rename this version',
  delete: (name: string): string => `Delete ${name}`,
  deleteTitle: (name: string): string => `Delete “${name}”?`,
  deleteBody: 'This cannot be undone. Your rows and marks stay, and so do the versions taught from this one.',
  deleteConfirm: 'Delete version',
  size,
  date,
  licence,
  direction: ({ sources, targets }: Languages): string => `${side(sources)} → ${side(targets)}`,
  credit: (origin: Origin, taught: boolean): string =>
    `${taught ? 'Taught from ' : ''}${origin.name}. ${origin.licence ? `Licence: ${licence(origin.licence)}.` : 'Its files name no licence.'}`,
  lead: 'Open a pretrained model, follow its versions, and take them elsewhere.',
  library: {
    title: 'Your models',
    total: (bytes: number): string => `${size(bytes)} in this browser`,
    columns: { model: 'Model', scores: 'Last run', disk: 'Disk use', actions: 'Actions' },
    from: (parent: string): string => `From ${parent}.`,
    revision: (commit: string): string => `revision ${commit.slice(0, 7)}`,
    run,
    noRun: 'Not taught here',
    score: (name: string, value: number): string => SCORES.get(name)?.(value) ?? `${name} ${number(value, 3)}`,
    shared: (bytes: number): string => `and ${size(bytes)} shared`,
    shipped: 'Comes with the page',
    isCurrent: 'Current',
    makeCurrent: 'Make current',
  },
  add: {
    title: 'Add a model',
    privacy: 'Nothing is asked of the hub until you download, and your text is never sent.',
    columns: { name: 'Model', direction: 'Direction', size: 'Size', licence: 'Licence', actions: 'Actions' },
    download: 'Download',
    downloadNamed: (name: string): string => `Download ${name}`,
    added: 'Added',
    byName: 'Any other Marian model',
    namePlaceholder: 'Helsinki-NLP/opus-mt-de-en',
    hubSettings: 'Use a mirror',
    hub: 'Hub address',
    hubHint: 'The page may reach only what its host allows. Start Yakugo with YAKUGO_MIRRORS set to this address.',
    folder: 'Import a folder',
    zip: 'Import a zip',
    progress: ({ stage, done = 0, total = 0 }: ImportProgress): string =>
      ({ downloading: `${size(done)} of ${size(total)}`, checking: 'Checking…', storing: 'Storing…' })[stage],
    opening: 'Opening…',
    cancelling: 'Cancelling…',
    running: (name: string): string => `Adding ${name}`,
    failed: (name: string): string => `${name} was not added.`,
    done: (name: string): string => `${name} is now the current model.`,
    translate: 'Translate',
    unfinished: (name: string, done: number, total: number): string =>
      `The download of ${name} stopped at ${size(done)} of ${size(total)}.`,
    resume: 'Resume',
    discard: 'Discard',
    languagesTitle: (name: string): string => `Which languages does ${name} translate?`,
    languagesBody: 'Its files do not settle that. Give a name or a code, such as Japanese or ja.',
    sources: 'From',
    targets: 'Into',
    notALanguage: (text: string): string => `“${text}” is not a language that Yakugo knows by that name.`,
    languagesConfirm: 'Add model',
  },
  export: {
    label: 'Export',
    items: { model: 'Model, as a zip', examples: 'Training examples…' },
    busy: (name: string): string => `Exporting ${name}…`,
    examplesTitle: 'Export training examples',
    examplesBody: (name: string): string =>
      `The open corpus as ${name} would train on it, as JSON Lines for Transformers' Seq2SeqTrainer. If the rows need characters that the model lacks, you get a zip with a model that has them.`,
    method: 'Tokens that count in the loss',
    methods: { masked: 'Marked terms', plain: 'Every token' },
    examplesDone: (examples: number, leftOut: number): string =>
      `Exported ${count(examples, 'example')}.` +
      (leftOut > 0 ? ` Left out ${count(leftOut, 'row')}: unmarked, too long, or without both languages.` : ''),
  },
  compare: {
    open: 'Compare',
    title: 'Compare two models',
    close: 'Close the comparison',
    first: 'First',
    second: 'Second',
    from: 'From',
    sentences: 'Sentences, one a line',
    source: 'Source',
    same: 'Same',
    nothingShared: 'These two have no direction in common, so they cannot translate the same sentences.',
    termsOnlyIn: (name: string): string => `Terms only in ${name}`,
    noTerms: 'None',
    sameTerms: 'Neither has a term that the other lacks. Only the guarded method keeps a list of its terms.',
  },
};

import type { MergeCounts } from '../../core/corpus/merge-import.ts';
import type { ExportFormat } from '../../core/formats/export-rows.ts';
import type { Excerpt } from '../../core/formats/import-preview.ts';
import type { TextFormat } from '../../core/formats/import-types.ts';
import { count, languageName, number } from './en-format.ts';

const LINES_NAMED = 12;

export function lineNumbers(lines: Excerpt<number>): string {
  return `${lines.first.slice(0, LINES_NAMED).join(', ')}${lines.count > LINES_NAMED ? '…' : ''}`;
}

const loss = (value: number): string => value.toFixed(1);

function outcome({ added, joined, marked, known }: MergeCounts, be: string): string {
  const changes = [
    added > 0 && `${count(added, 'row')} ${be}added.`,
    joined > 0 && `${count(joined, 'row')} of the corpus ${be}given another language.`,
    marked > 0 && `${count(marked, 'row')} of the corpus ${be}marked.`,
  ].filter(Boolean);
  const skipped = known > 0 ? [`${count(known, 'row')} already in the corpus.`] : [];
  return [...(changes.length > 0 ? changes : ['Nothing to add.']), ...skipped].join(' ');
}

const corpora = {
  unnamed: 'My corpus',
  numbered: (place: number) => `Corpus ${number(place)}`,
  picker: (name: string) => `Corpus: ${name}`,
  corpora: 'Corpora',
  manage: { create: 'New corpus…', rename: 'Rename…', delete: 'Delete…' },
  name: 'Name',
  createTitle: 'New corpus',
  create: 'Create',
  renameTitle: 'Rename this corpus',
  save: 'Save',
  deleteTitle: (name: string) => `Delete “${name}”?`,
  deleteBody: (rows: number) =>
    `It has ${count(rows, 'row')}. This cannot be undone, so export what you want to keep. Models taught from it stay.`,
  deleteConfirm: 'Delete corpus',
  opening: 'Opening the corpus…',
  conflict:
    'A row was edited in two tabs at once. Both versions are kept, one beneath the other; delete the one you do not want.',
  twin: 'second version of a row edited in two tabs',
};

const files = {
  import: 'Import',
  paste: 'Paste',
  pasteTitle: 'Paste rows',
  pasteHint: 'Cells from a spreadsheet, or text in any format that can be imported.',
  pastedName: 'Pasted text',
  preview: 'Preview',
  dropHere: 'Drop to import',
  importTitle: (names: readonly string[]) => `Import ${names.length === 1 ? names[0] : count(names.length, 'file')}`,
  phases: { reading: 'Reading…', saving: 'Saving…' },
  encoding: 'Encoding',
  format: 'Format',
  notDetected: 'Not detected',
  textFormats: {
    table: 'Table',
    lines: 'One sentence a line',
    json: 'JSON Lines',
    tmx: 'TMX',
    xliff: 'XLIFF',
    tbx: 'TBX',
    po: 'gettext PO',
  } satisfies Record<TextFormat, string>,
  hasHeader: 'Has a header',
  isGlossary: 'Is a glossary',
  leaveOut: 'Leave out',
  leftOut: 'left out',
  chooseLanguages: 'Choose each column’s language below.',
  columnUse: (label: string) => `Language of ${label}`,
  columnUses: {
    unknown: 'Choose a language',
    kept: 'Keep with the row',
    detected: 'As detected',
    ignored: 'Leave out',
  },
  otherLanguages: 'Other languages',
  skipDuplicates: 'Skip duplicates',
  confirmImport: 'Add to corpus',
  willImport: (counts: MergeCounts) => outcome(counts, 'will be '),
  imported: (counts: MergeCounts) => outcome(counts, ''),
  notImported: 'Nothing was imported.',
  lines: {
    read: (rows: number) => `${count(rows, 'row')} read`,
    empty: (rows: number) => count(rows, 'empty row'),
    duplicates: (rows: number) => count(rows, 'duplicate'),
    skipped: (rows: number) => `${count(rows, 'row')} left out`,
    refused: (rows: number) => `${count(rows, 'row')} refused`,
    list: (what: string, lines: Excerpt<number>) =>
      `${what}: ${lines.count === 1 ? 'line' : 'lines'} ${lineNumbers(lines)}`,
    reason: (line: number, reason: string) => `Line ${line}: ${reason}`,
    more: (lines: number) => `And ${number(lines)} more.`,
  },
  export: 'Export',
  exporting: 'Exporting…',
  formats: {
    jsonl: 'JSON Lines',
    xlsx: 'Excel workbook (XLSX)',
    tsv: 'Tab-separated text (TSV)',
    tmx: 'Translation memory (TMX)',
    'glossary-tsv': 'Terms as a glossary (TSV)',
    tbx: 'Terms as a glossary (TBX)',
  } satisfies Record<ExportFormat, string>,
};

const table = {
  rows: 'Rows',
  search: 'Search rows',
  filter: 'Filter',
  filters: { all: 'All rows', marked: 'Marked', unmarked: 'Not marked', suspicious: 'Suspicious length' },
  missing: (language: string, rows: number) => `Missing ${languageName(language)} (${number(rows)})`,
  coverage: (rows: number, total: number) =>
    rows === total ? 'in every row' : `in ${count(rows, 'row')}, ${Math.floor((100 * rows) / total)}%`,
  matches: (rows: number) => `${number(rows)} found`,
  searching: (rows: number) => `${number(rows)} so far…`,
  noMatch: 'No row matches.',
  showAll: 'Show all rows',
  deleteFound: 'Delete these…',
  deleteFoundTitle: (rows: number) => `Delete the ${count(rows, 'row')} found?`,
  deleteFoundBody: 'Undo brings them back until you reload the page or open another corpus.',
  deleteFoundConfirm: 'Delete rows',
  emptyRow: 'Empty row',
  searchTerms: 'Search terms',
  termCount: (terms: number) => count(terms, 'term'),
  termColumns: ['Term', 'Sources', 'Examples', 'First examples', 'Actions'],
  noSource: 'None marked',
  noExample: 'A glossary entry. It can be taught without an example.',
  showRows: 'Show rows',
  unmark: 'Unmark',
  unmarked: (term: string, rows: number) => `Unmarked “${term}” in ${count(rows, 'row')}.`,
  showMore: 'Show more',
  noTermsTitle: 'No term is marked yet',
  noTermsBody: 'Select a term in a row’s translation and press Enter, or import a glossary to mark many at once.',
};

const editor = {
  row: (position: number) => `Row ${number(position)}`,
  deleteRow: 'Delete row',
  role: { source: 'source', target: 'target', other: 'not read by this model' },
  editorLabel: (language: string) => `${languageName(language)} text`,
  markTarget: 'Mark term',
  markSource: 'Mark counterpart',
  markIn: (action: string, language: string) => `${action} in ${languageName(language)}`,
  markKey: 'Select some text, then press Enter or this button',
  marks: 'Marked terms',
  noMarks: (target: string) => `Select the term in the ${languageName(target)} text and press Enter.`,
  needsTarget: (target: string) => `mark it in ${languageName(target)} too`,
  removeMark: (term: string) => `Remove the mark on ${term}`,
  markEverywhere: 'Mark everywhere',
  marking: 'Marking…',
  markedEverywhere: (term: string, rows: number) =>
    rows > 0 ? `Marked “${term}” in ${count(rows, 'row')}.` : `“${term}” is marked wherever it occurs.`,
  proposal: 'Proposed source',
  proposing: 'Looking for its source…',
  proposed: 'Proposed',
  noProposal: 'No source could be proposed.',
  accept: 'Accept',
  reject: 'Reject',
  mask: 'Tokens and loss mask',
  maskHint: 'Under each token, its weight in masked teaching and the model’s loss on it.',
  maskEmpty: (target: string) => `The tokens of the ${languageName(target)} text appear here.`,
  loss,
  tokenTitle: (piece: string, weight: number, value?: number) =>
    `${piece}: weight ${weight}${value === undefined ? '' : `, loss ${loss(value)}, probability ${number(100 * Math.exp(-value), 2)}%`}`,
  meanLoss: (all: number, masked?: number) =>
    `Mean loss ${masked === undefined ? '' : `${loss(masked)} under the mask, `}${loss(all)} over all tokens. The higher it is, the less the model expected the token.`,
  noLoss: (problem: string) => `No losses. ${problem}`,
  needsSource: (sources: readonly string[]) => `The row has no ${sources.map(languageName).join(' or ')} text.`,
  moreTokens: (tokens: number) => `And ${count(tokens, 'more token')}.`,
  shortcuts: 'Shortcuts',
  close: 'Close',
  commands: {
    mark: 'Mark the selection. With none, go to the next row.',
    accept: 'Accept the proposed source',
    reject: 'Reject the proposed source',
    everywhere: 'Mark the term at the caret in every row',
    next: 'Next row',
    previous: 'Previous row',
    undo: 'Undo, in whichever row',
    redo: 'Redo',
    help: 'Show this sheet',
  },
  otherKeys: [
    ['Shift+Enter', 'Break the line'],
    ['↑ ↓ Home End', 'In the table, move through the rows'],
    ['Enter', 'In the table, go to the row’s editor'],
    ['Delete', 'In the table, delete the row'],
  ],
};

export const corpus = {
  size: (rows: number, marked: number): string => `${count(rows, 'row')}, ${number(marked)} marked`,
  view: 'View',
  views: { rows: 'Rows', terms: 'Terms', articles: 'Articles', suggestions: 'Suggestions' },
  emptyTitle: 'Start with an example or two',
  emptyBody:
    'A row is one sentence in several languages. The translation can be loose, as long as it holds the term. You can also drop spreadsheets, translation memories or glossaries here.',
  addRow: 'Add row',
  alignArticles: 'Align two articles',
  addSamples: 'Load sample rows',
  samplesNote: 'The sample rows are model-written.',
  teach: 'Go to Teach',
  undo: 'Undo',
  redo: 'Redo',
  ...corpora,
  ...files,
  ...table,
  ...editor,
};

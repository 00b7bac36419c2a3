// What an import does to a corpus that already has rows.
import type { Import, ImportChoices } from '../formats/import-types.ts';
import type { Language, Row } from '../rows/row.ts';
import { fold } from '../terms/writing.ts';
import { type Edit, editTo, type Entry, findEntry } from './entries.ts';
import { glossaryOf } from './glossary.ts';
import { joinCorpora } from './join.ts';
import { markOccurrences } from './mark-occurrences.ts';
import { rowKey } from './row-key.ts';

export interface MergeCounts {
  /** New rows, glossary entries among them. */
  readonly added: number;
  /** Rows of the corpus that gain a language. */
  readonly joined: number;
  /** Other rows of the corpus that gain a mark. */
  readonly marked: number;
  /** Rows that the corpus already has, and that are left out. */
  readonly known: number;
}

/** A row of the corpus to be, with the entry whose place it takes. */
interface Placed {
  readonly row: Row;
  readonly before?: Entry;
}

/** A row without marks is known if its texts are, so that a file can be imported again after its rows were marked. */
function unknownTo(entries: readonly Entry[], rows: readonly Row[]): readonly Row[] {
  if (entries.length === 0 || rows.length === 0) return rows;
  const known = new Set<string>();
  for (const { row } of entries) {
    known.add(rowKey(row));
    if (row.terms.length > 0) known.add(rowKey({ ...row, terms: [] }));
  }
  return rows.filter((row) => !known.has(rowKey(row)));
}

function join(entries: readonly Entry[], rows: readonly Row[]): { placed: Placed[]; absorbed: number } {
  if (entries.length === 0) return { placed: rows.map((row) => ({ row })), absorbed: 0 };
  // A joined row keeps the earlier row's id, so the key can travel as that.
  const tagged = entries.map(({ key, row }): Row => ({ ...row, id: key }));
  const untouched = new Set(tagged);
  const placed: Placed[] = [];
  let previous: Entry | undefined;
  let absorbed = 0;
  for (const joined of joinCorpora([tagged, rows])) {
    const entry = findEntry(entries, joined.id);
    const same = entry && (untouched.has(joined) || rowKey(joined) === rowKey(entry.row));
    if (same && !untouched.has(joined)) absorbed++;
    const row = same ? entry.row : entry ? { ...joined, id: entry.row.id } : joined;
    // A row that joins several others stays in its place with the first.
    if (entry !== previous) placed.push({ row, before: entry });
    else if (!same) placed.push({ row });
    previous = entry;
  }
  return { placed, absorbed };
}

/** The entries that no row marks with all of their texts. */
function withoutExample(glossary: readonly Row[], rows: readonly Row[], target?: Language): Row[] {
  const marked = glossaryOf(rows);
  const sideOf = ({ texts }: Row): Language => target ?? Object.keys(texts).at(-1)!;
  return [...Map.groupBy(glossary, sideOf)].flatMap(([side, entries]) => {
    const byText = Map.groupBy(marked, ({ texts }) => fold(texts[side] ?? ''));
    const isShown = ({ texts }: Row): boolean =>
      Object.entries(texts).every(([language, text]) =>
        byText.get(fold(texts[side] ?? ''))?.some((other) => fold(other.texts[language] ?? '') === fold(text)),
      );
    return entries.filter((entry) => !isShown(entry));
  });
}

/** New rows join old ones on a shared language, and a glossary marks both. Every edit makes the given revision. */
export function mergeImport(
  entries: readonly Entry[],
  { rows, glossary }: Pick<Import, 'rows' | 'glossary'>,
  choices: Pick<ImportChoices, 'target' | 'dropDuplicates'>,
  revision: number,
): { edits: Edit[]; counts: MergeCounts } {
  const sentences = rows.slice(0, rows.length - glossary.length);
  const fresh = choices.dropDuplicates ? unknownTo(entries, sentences) : sentences;
  const { placed, absorbed } = join(entries, fresh);
  const target = glossary.some(({ texts }) => choices.target && texts[choices.target]) ? choices.target : undefined;
  const marked = markOccurrences(
    placed.map(({ row }) => row),
    glossary,
    { target },
  );
  const lone = glossary.length > 0 ? withoutExample(glossary, marked, target) : [];
  const edits = placed
    .flatMap(({ before }, index) => (marked[index] === before?.row ? [] : editTo(marked[index], revision, before)))
    .concat(unknownTo(entries, lone).map((row) => editTo(row, revision)));

  const changed = edits.filter((edit) => edit.before);
  const languageCount = (entry?: Entry): number => Object.keys(entry!.row.texts).length;
  const joined = changed.filter(({ before, after }) => languageCount(after) > languageCount(before)).length;
  const known = sentences.length - fresh.length + absorbed;
  return { edits, counts: { added: edits.length - changed.length, joined, marked: changed.length - joined, known } };
}

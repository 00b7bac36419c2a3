import { joinCorpora } from '../corpus/join.ts';
import { languagesIn } from '../corpus/languages.ts';
import { markOccurrences } from '../corpus/mark-occurrences.ts';
import { rowKey } from '../corpus/row-key.ts';
import type { Row } from '../rows/row.ts';
import { alignLines } from './align-lines.ts';
import type { Import, ImportChoices, InputFile, PartReport } from './import-types.ts';
import { openParts } from './open-parts.ts';
import { type Part, readPart } from './read-part.ts';

function findDuplicates(parts: readonly Part[], drop: boolean): { report: PartReport; rows: Row[] }[] {
  const seen = new Set<string>();
  return parts.map(({ report, rows: placed }) => {
    const rows: Row[] = [];
    const duplicates: number[] = [];
    for (const { line, row } of placed) {
      const repeated = seen.size === seen.add(rowKey(row)).size;
      if (repeated) duplicates.push(line);
      if (!repeated || !drop) rows.push(row);
    }
    return { report: { ...report, duplicates }, rows };
  });
}

/**
 * Reads files of any format into one corpus. It throws for no fault of a file: a part that gives no rows has a
 * `problem`, and as much of its preview as could be had. To change what was detected, call it again with choices.
 */
export async function importFiles(files: readonly InputFile[], choices: ImportChoices = {}): Promise<Import> {
  const { keepPlaces = false, dropDuplicates = false, target } = choices;
  const read: Part[] = [];
  for (const file of files) {
    for await (const opened of openParts(file, choices)) read.push(readPart(file.name, opened, choices));
  }
  const parts = findDuplicates(alignLines(read, keepPlaces), dropDuplicates);
  const corpora = parts.filter(({ report }) => !report.glossary).map((part) => part.rows);
  const glossary = parts.filter(({ report }) => report.glossary).flatMap((part) => part.rows);
  const rows = markOccurrences(keepPlaces ? corpora.flat() : joinCorpora(corpora), glossary, { target }).concat(
    glossary,
  );
  return { rows, glossary, languages: languagesIn(rows), parts: parts.map(({ report }) => report) };
}

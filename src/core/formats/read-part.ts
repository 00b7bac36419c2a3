// From what a reader found in one part to its rows and its report.
import { glossaryRow } from '../terms/term.ts';
import { type CollectedRows, collectRows, type PlacedRow } from './collect-rows.ts';
import { describeColumns, questionAbout } from './columns.ts';
import { isGlossaryTable, splitGlossaryCells } from './glossary-table.ts';
import type { ImportChoices, PartReport, Problem } from './import-types.ts';
import { choicesFor, type OpenPart, problemOf } from './open-parts.ts';

export interface Part {
  readonly report: PartReport;
  readonly rows: readonly PlacedRow[];
}

export function withProblem({ report }: Part, problem: Problem): Part {
  return { report: { ...report, read: 0, problem }, rows: [] };
}

function whyNothing(name: string, { skipped, refused }: CollectedRows): Problem {
  const [first] = refused.length > 0 ? refused : skipped;
  const example = first ? ` Line ${first.line}: ${first.reason}` : '';
  return refused.length > 0
    ? { kind: 'unreadable', message: `Every row of ${name} was refused.${example}` }
    : { kind: 'nothing', message: `${name} holds no translations.${example}` };
}

export function readPart(file: string, opened: OpenPart, choices: ImportChoices): Part {
  const { name, format, encoding } = opened;
  const counts = { read: 0, empty: [], duplicates: [], skipped: [], refused: [] };
  const unread: Part = { report: { name, file, format, encoding, glossary: false, columns: [], ...counts }, rows: [] };
  if ('problem' in opened) return withProblem(unread, opened.problem);
  try {
    const { reading } = opened;
    const chosen = choicesFor(name, choices);
    const columns = describeColumns(name, reading, chosen.columns, choices.language);
    const isTable = reading.header !== undefined;
    const detected = format === 'tbx' || (isTable && isGlossaryTable(name, reading, columns));
    const glossary = !choices.keepPlaces && (chosen.glossary ?? detected);
    const preview = { ...unread.report, header: reading.header, glossary, columns };
    if (chosen.exclude) return { report: preview, rows: [] };
    const question = questionAbout(name, reading, columns);
    if (question) return withProblem({ report: preview, rows: [] }, { kind: 'languages', message: question });

    const entries = glossary && isTable ? splitGlossaryCells(reading, columns) : reading;
    const collected = collectRows(entries, columns, choices.keepPlaces ?? false);
    const { rows, ...lines } = collected;
    const part = {
      report: { ...preview, ...lines, read: rows.length },
      rows: glossary ? rows.map(({ line, row }) => ({ line, row: glossaryRow(row.texts) })) : rows,
    };
    return rows.length > 0 ? part : withProblem(part, whyNothing(name, collected));
  } catch (error) {
    return withProblem(unread, problemOf(error));
  }
}

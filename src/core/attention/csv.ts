// Weights as a table that a spreadsheet, R or pandas opens.
import Papa from 'papaparse';
import { guardFormula } from '../formats/formula-guard.ts';
import { type Matrix, rowOf } from './matrix.ts';

export type Table = readonly (readonly (string | number)[])[];

/** A row of labels, then a row for each query. `keys` fill leading columns, which tell several matrices apart. */
export function matrixTable(
  keyNames: readonly string[],
  matrices: readonly { readonly keys: readonly (string | number)[]; readonly matrix: Matrix }[],
): Table {
  const header = [...keyNames, '', ...matrices.at(-1)!.matrix.columns.map((unit) => unit.label)];
  const body = matrices.flatMap(({ keys, matrix }) =>
    matrix.rows.map((unit, row) => [...keys, unit.label, ...rowOf(matrix, row)]),
  );
  return [header, ...body];
}

/** Text is guarded against being run as a formula. Numbers are not, so that a negative one stays a number. */
export function csvOf(table: Table): string {
  const cells = table.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : Number(cell.toPrecision(7)))),
  );
  // Excel reads UTF-8 only after a byte order mark.
  return `\uFEFF${Papa.unparse(cells)}\r\n`;
}

// A spreadsheet runs a cell of a text file that starts with = + - or @. An apostrophe in front keeps it text.

/** Apostrophes that are already there get one more, so that taking one off is always right. */
const NEEDS_GUARD = /^['\s]*[=+\-@]/;

export function guardFormula(cell: string): string {
  return NEEDS_GUARD.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

/** One bare formula shows that the table's apostrophes are its author's, as in `'+' adds`. */
export function isGuarded(table: readonly (readonly string[])[]): boolean {
  return table.every((cells) => cells.every((cell) => cell.startsWith("'") || !NEEDS_GUARD.test(cell)));
}

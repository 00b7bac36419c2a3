// A spreadsheet runs a cell of a text file that starts with = + - or @. An apostrophe in front keeps it text.

/** Apostrophes that are already there get one more, so that taking one off is always right. */
export function guardFormula(cell: string): string {
  return /^['\s]*[=+\-@]/.test(cell) ? `'${cell}` : cell;
}

/** In a file that is not known to be guarded, the apostrophe of `'+' adds` opens a quotation, and stays. */
export function unguardFormula(cell: string, guardedFile: boolean): string {
  const guarded = cell[0] === "'" && /^'['\s]*[=+\-@]/.test(cell) && (guardedFile || !cell.includes("'", 1));
  return guarded ? cell.slice(1) : cell;
}

import type { Language, Row } from '../rows/row.ts';

/** In the order of first use. */
export function languagesIn(rows: readonly Row[]): Language[] {
  const languages = new Set<Language>();
  for (const { texts } of rows) for (const language in texts) languages.add(language);
  return [...languages];
}

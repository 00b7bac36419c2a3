import type { Language, Row } from '../rows/row.ts';

/** Equal for rows with the same texts in these languages. */
export function textsKey({ texts }: Row, languages: readonly Language[]): string {
  return languages.map((language) => texts[language]).join('\0');
}

/** Equal for rows with the same texts and marks, whatever their ids and the order of their languages. */
export function rowKey(row: Row): string {
  const languages = Object.keys(row.texts).sort();
  const marks = row.terms.map((mark) => languages.map((language) => mark[language]).join(' ')).sort();
  return [languages.join(), textsKey(row, languages), ...marks].join('\0');
}

// Text that a model wrote is labelled in its row's `meta.generated`, which lists the languages.
import type { Language, Row } from './row.ts';

export function generatedIn({ meta }: Row): readonly Language[] {
  return Array.isArray(meta?.['generated']) ? meta['generated'] : [];
}

export function withGenerated(row: Row, language: Language, text: string): Row {
  const meta = { ...row.meta, generated: [...generatedIn(row), language] };
  return { ...row, texts: { ...row.texts, [language]: text }, meta };
}

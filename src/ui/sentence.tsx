// The ways of showing a user's or a model's text. Each carries its language, so that Japanese and Chinese get their
// own glyphs.
import { diffWords } from 'diff';
import { Fragment, type ReactElement } from 'react';
import type { Language, Span } from '../core/rows/row.ts';
import { spanToUtf16 } from '../core/rows/spans.ts';

interface TextProps {
  readonly language: Language;
  readonly text: string;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** With `before`, the words that differ from it are highlighted. */
export function Sentence({ language, text, before }: TextProps & { readonly before?: string }): ReactElement {
  const changes = before === undefined ? undefined : diffWords(before, text, { intlSegmenter: segmenter });
  return (
    <p className="sentence" lang={language} dir="auto">
      {changes?.map(({ added, removed, value }, index) =>
        added ? <ins key={index}>{value}</ins> : !removed && value,
      ) ?? text}
    </p>
  );
}

export function MarkedText({ language, text, spans }: TextProps & { readonly spans: readonly Span[] }): ReactElement {
  const parts: ReactElement[] = [];
  let shown = 0;
  for (const [start, end] of spans.map((span) => spanToUtf16(text, span)).sort(([a], [b]) => a - b)) {
    if (end <= shown) continue;
    parts.push(
      <Fragment key={end}>
        {text.slice(shown, start)}
        <mark>{text.slice(Math.max(shown, start), end)}</mark>
      </Fragment>,
    );
    shown = end;
  }
  return (
    <span lang={language} dir="auto">
      {parts}
      {text.slice(shown)}
    </span>
  );
}

import type { ReactElement } from 'react';
import type { Term } from '../../core/terms/term.ts';
import { useMessages } from '../../ui/messages/context.ts';

export function Sources({ sources }: Pick<Term, 'sources'>): ReactElement {
  return (
    <span className="term-sources">
      {sources.map(({ language, text }) => (
        <bdi key={`${language} ${text}`} lang={language}>
          {text}
        </bdi>
      ))}
    </span>
  );
}

interface TermTextProps {
  readonly term: Term;
  readonly inferred?: boolean;
  /** Stands in for its sources if it has none. */
  readonly missing?: string;
}

export function TermText({ term, inferred, missing }: TermTextProps): ReactElement {
  const m = useMessages();
  const sourced = term.sources.length > 0;
  return (
    <span className="term-text">
      {sourced ? <Sources sources={term.sources} /> : <span className="hint">{missing ?? m.teach.noSource}</span>}{' '}
      {sourced && inferred && (
        <>
          <span className="term-note">{m.teach.inferred}</span>{' '}
        </>
      )}
      <span className="muted" aria-hidden>
        →
      </span>{' '}
      <mark lang={term.language} dir="auto">
        {term.target}
      </mark>
    </span>
  );
}

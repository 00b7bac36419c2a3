// The open row's marks, and the source that is proposed for one.
import type { ReactElement } from 'react';
import type { Language, Mark, Row } from '../../core/rows/row.ts';
import { sliceSpan } from '../../core/rows/spans.ts';
import { type Entry, updateRow } from '../../state/corpus.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { removeMark } from './marking.ts';
import { keysOf } from './shortcuts.ts';
import type { Proposing } from './use-proposal.ts';

interface MarksProps {
  readonly entry: Entry;
  /** The target is the last. */
  readonly languages: readonly Language[];
}

function sidesOf(row: Row, mark: Mark, languages: readonly Language[]): { language: Language; text: string }[] {
  return languages
    .filter((language) => mark[language])
    .map((language) => ({ language, text: sliceSpan(row.texts[language], mark[language]) }));
}

function Sides({ sides }: { readonly sides: ReturnType<typeof sidesOf> }): ReactElement {
  return (
    <span className="sides">
      {sides.map(({ language, text }) => (
        <span key={language} lang={language}>
          {text}
        </span>
      ))}
    </span>
  );
}

export function Marks({ entry: { key, row }, languages }: MarksProps): ReactElement {
  const m = useMessages();
  const target = languages.at(-1)!;
  if (row.terms.length === 0) return <p className="muted">{m.corpus.noMarks(target)}</p>;
  return (
    <ul className="cluster plain-list" aria-label={m.corpus.marks}>
      {row.terms.map((mark, index) => {
        const sides = sidesOf(row, mark, languages);
        return (
          <li key={index} className="mark-chip">
            <Sides sides={sides} />
            {!mark[target] && <span className="hint">{m.corpus.needsTarget(target)}</span>}
            <button
              className="button small quiet"
              aria-label={m.corpus.removeMark(sides.at(-1)?.text ?? '')}
              onClick={() => updateRow(key, (latest) => removeMark(latest, index))}
            >
              <Icon name="close" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function ProposalBar({
  entry: { row },
  languages,
  proposing: { offer, searching, error, retry },
}: MarksProps & { readonly proposing: Proposing }): ReactElement {
  const m = useMessages();
  if (error !== undefined) {
    return (
      <ErrorNotice error={error} onRetry={retry}>
        {m.corpus.noProposal}
      </ErrorNotice>
    );
  }
  return (
    <div className={offer ? 'mark-chip proposal' : undefined}>
      <output className="cluster" aria-label={m.corpus.proposal}>
        {searching && <span className="hint">{m.corpus.proposing}</span>}
        {offer && (
          <>
            <span className="hint">{m.corpus.proposed}</span>
            <Sides sides={sidesOf(row, { ...offer.sources, ...row.terms[offer.index] }, languages)} />
          </>
        )}
      </output>
      {offer &&
        (['accept', 'reject'] as const).map((command) => (
          <button key={command} className="button small quiet" onClick={offer[command]}>
            {m.corpus[command]} <kbd aria-hidden>{keysOf(command)}</kbd>
          </button>
        ))}
    </div>
  );
}

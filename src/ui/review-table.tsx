// A table of proposals, each of which is accepted or rejected by mouse or by one key.
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Icon } from './icon.tsx';
import { useMessages } from './messages/context.ts';
import './review-table.css';

export type Verdict = 'accepted' | 'rejected';

export interface ReviewRow {
  /** One for each column. */
  readonly cells: readonly ReactNode[];
  readonly verdict?: Verdict;
  /** Shown in place of the buttons, for a row that there is nothing to decide about. The keys pass over it. */
  readonly settled?: string;
}

interface ReviewTableProps {
  readonly label: string;
  readonly className: string;
  readonly columns: readonly string[];
  readonly rows: readonly ReviewRow[];
  /** Without a verdict, the row is undecided again. */
  readonly onDecide: (index: number, verdict?: Verdict) => void;
}

const VERDICT_KEYS: Readonly<Record<string, Verdict | undefined>> = { a: 'accepted', x: 'rejected', u: undefined };
const BUTTONS = [
  { verdict: 'accepted', icon: 'check' },
  { verdict: 'rejected', icon: 'close' },
] as const;

export function ReviewTable({ label, className, columns, rows, onDecide }: ReviewTableProps): ReactElement {
  const m = useMessages();
  const body = useRef<HTMLTableSectionElement>(null);
  const open = [...rows.keys()].filter((index) => rows[index].settled === undefined);
  const [focused, setFocused] = useState(0);
  const current = open.find((index) => index >= focused) ?? open.at(-1);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const [previous, next] = [open.findLast((other) => other < index), open.find((other) => other > index)];
    const moves: Record<string, number | undefined> = {
      arrowup: previous,
      arrowdown: next,
      home: open[0],
      end: open.at(-1),
      a: next,
      x: next,
      u: index,
    };
    if (!(key in moves)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key in VERDICT_KEYS && open.includes(index)) onDecide(index, VERDICT_KEYS[key]);
    body.current!.rows[moves[key] ?? index].focus();
  }

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- a grid lets screen readers pass the keys on */}
      <table className={`review-table ${className}`} role="grid" aria-label={label}>
        <thead>
          <tr>
            {[...columns, m.discovery.decision].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map(({ cells, verdict, settled }, index) => (
            <tr
              key={index}
              className={settled === undefined ? verdict : 'settled'}
              tabIndex={index === (current ?? 0) ? 0 : -1}
              onFocus={() => setFocused(index)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
              <td>
                {settled ??
                  BUTTONS.map((button) => (
                    <button
                      key={button.verdict}
                      className={`button small ${button.verdict}`}
                      tabIndex={index === current ? 0 : -1}
                      aria-pressed={verdict === button.verdict}
                      onClick={() => onDecide(index, verdict === button.verdict ? undefined : button.verdict)}
                    >
                      <Icon name={button.icon} />
                      {m.discovery.verdicts[button.verdict]}
                    </button>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="review-keys hint">
        {m.discovery.keys.map(([key, action]) => (
          <span key={key}>
            <kbd>{key}</kbd> {action}
          </span>
        ))}
      </p>
    </>
  );
}

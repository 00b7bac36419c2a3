import type { ReactElement } from 'react';
import './figures.css';

export interface KeyFigure {
  readonly name: string;
  readonly value: string;
  readonly detail?: string;
  readonly bad?: boolean;
}

export function KeyFigures({ figures }: { readonly figures: readonly KeyFigure[] }): ReactElement {
  return (
    <dl className="key-figures">
      {figures.map(({ name, value, detail, bad }) => (
        <div key={name}>
          <dt className="hint">{name}</dt>
          <dd className={bad ? 'bad' : undefined}>
            {value} {detail && <span className="hint">{detail}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface NumberTableProps {
  readonly label: string;
  readonly header: readonly string[];
  readonly children: readonly ReactElement[];
}

export function NumberTable({ label, header, children }: NumberTableProps): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table scrolls, and must do so by keyboard
    <div className="number-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {header.map((title, column) => (
              <th key={column}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

import type { ReactElement } from 'react';
import { useMessages } from './messages/context.ts';
import type { Messages } from './messages/en.ts';

type Name = keyof Messages['guide']['examples'];

export function GuideCards({ onStart }: { readonly onStart: (name: Name) => void }): ReactElement {
  const { examples } = useMessages().guide;
  return (
    <div className="columns guide-cards">
      {Object.entries(examples).map(([name, { who, title, body }]) => (
        <button key={name} className="panel" onClick={() => onStart(name as Name)}>
          <span className="hint">{who}</span>
          <strong>{title}</strong>
          <span>{body}</span>
        </button>
      ))}
    </div>
  );
}

import type { ReactElement } from 'react';
import type { Texts } from '../core/rows/row.ts';
import { useMessages } from './messages/context.ts';

interface ExamplesProps {
  readonly examples: readonly Texts[];
  readonly onPick: (texts: Texts) => void;
}

export function Examples({ examples, onPick }: ExamplesProps): ReactElement | null {
  const m = useMessages();
  if (examples.length === 0) return null;
  return (
    <div className="stack examples">
      <p className="hint">{m.common.examples}</p>
      <div className="cluster">
        {examples.map((texts, index) => (
          <button key={index} className="button" onClick={() => onPick(texts)}>
            {Object.entries(texts).map(([language, text]) => (
              <span key={language} lang={language}>
                {text}
              </span>
            ))}
          </button>
        ))}
      </div>
    </div>
  );
}

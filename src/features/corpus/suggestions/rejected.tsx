import type { ReactElement } from 'react';
import type { Language } from '../../../core/rows/row.ts';
import { useSettings } from '../../../state/settings.ts';
import { setRejected } from '../../../state/suggestions.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useMessages } from '../../../ui/messages/context.ts';

export function RejectedTerms({ target }: { readonly target: Language }): ReactElement | null {
  const words = useMessages().discovery.suggestions;
  const rejected = useSettings((settings) => settings.rejectedTerms[target]) ?? [];
  if (rejected.length === 0) return null;
  return (
    <details>
      <summary>{words.rejected(rejected.length)}</summary>
      <div className="stack padded">
        <p className="hint">{words.rejectedHint}</p>
        <div className="cluster">
          {rejected.map((text) => (
            <button
              key={text}
              className="button small"
              aria-label={words.restore(text)}
              onClick={() => setRejected(text, target, false)}
            >
              <span lang={target}>{text}</span>
              <Icon name="close" />
            </button>
          ))}
        </div>
      </div>
    </details>
  );
}

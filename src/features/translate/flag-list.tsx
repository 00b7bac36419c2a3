import type { ReactElement, ReactNode } from 'react';
import type { Flag } from '../../core/contract.ts';
import { useMessages } from '../../ui/messages/context.ts';

const MOST_LISTED = 200;

interface FlagListProps {
  readonly flags: readonly { readonly flag: Flag; readonly place?: ReactNode }[];
}

export function FlagList({ flags }: FlagListProps): ReactElement | null {
  const m = useMessages();
  if (flags.length === 0) return null;
  return (
    <ul className="plain-list flags" aria-label={m.translate.toCheck(flags.length)}>
      {flags.slice(0, MOST_LISTED).map(({ flag, place }, index) => (
        <li key={index}>
          {place} {m.translate.flag(flag)}
        </li>
      ))}
      {flags.length > MOST_LISTED && <li>{m.translate.more(flags.length - MOST_LISTED)}</li>}
    </ul>
  );
}

/** A long list is folded away behind its count. */
export function FoldedFlags({ flags }: FlagListProps): ReactElement {
  const m = useMessages();
  if (flags.length <= 3) return <FlagList flags={flags} />;
  return (
    <details className="folded-flags">
      <summary>{m.translate.toCheck(flags.length)}</summary>
      <FlagList flags={flags} />
    </details>
  );
}

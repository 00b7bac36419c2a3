// What a screen shows in place of content that it does not have yet.
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  readonly title: string;
  readonly body: string;
  /** The ways to begin. */
  readonly children?: ReactNode;
}

export function EmptyState({ title, body, children }: EmptyStateProps): ReactElement {
  return (
    <section className="panel empty-state">
      <h2>{title}</h2>
      <p>{body}</p>
      {children}
    </section>
  );
}

export function Waiting({ children }: { readonly children: string }): ReactElement {
  return <output className="waiting">{children}</output>;
}

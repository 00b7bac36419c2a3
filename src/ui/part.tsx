import type { ReactElement, ReactNode } from 'react';

interface PartProps {
  readonly title: string;
  readonly hint?: string;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** A titled panel. */
export function Part({ title, hint, tools, children }: PartProps): ReactElement {
  return (
    <section className="panel" aria-label={title}>
      <div className="panel-header">
        <h2>{title}</h2>
        {hint && <p className="hint">{hint}</p>}
        {tools && <div className="cluster push">{tools}</div>}
      </div>
      {children}
    </section>
  );
}

import type { ReactElement, ReactNode } from 'react';

interface ScreenHeaderProps {
  readonly title: string;
  readonly lead?: string;
  readonly children?: ReactNode;
}

export function ScreenHeader({ title, lead, children }: ScreenHeaderProps): ReactElement {
  return (
    <div className="screen-header">
      <h1>{title}</h1>
      <p className="muted">{lead}</p>
      {children && <div className="cluster push">{children}</div>}
    </div>
  );
}

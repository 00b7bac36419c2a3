// Failures that only a reload can mend.
import { Component, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../ui/messages/context.ts';
import { ErrorNotice } from '../ui/notice.tsx';

interface FailureProps {
  readonly error: unknown;
}

function ReloadNotice({ error }: FailureProps): ReactElement {
  const m = useMessages();
  return <ErrorNotice error={error} action={{ label: m.common.reload, run: () => location.reload() }} />;
}

export function StartupFailure({ error }: FailureProps): ReactElement {
  const m = useMessages();
  return (
    <main className="screen">
      <h1>{m.shell.cannotStart}</h1>
      <ReloadNotice error={error} />
    </main>
  );
}

/** Keeps the shell, and so a running job, alive when a screen fails to load or to render. */
export class ScreenBoundary extends Component<{ readonly children: ReactNode }, Partial<FailureProps>> {
  override state: Partial<FailureProps> = {};

  static getDerivedStateFromError(error: unknown): FailureProps {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <div className="screen">
        <ReloadNotice error={this.state.error} />
      </div>
    );
  }
}

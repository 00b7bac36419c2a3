import type { ReactElement, ReactNode } from 'react';
import { UserError } from '../core/errors.ts';
import { Icon } from './icon.tsx';
import { useMessages } from './messages/context.ts';

interface NoticeProps {
  readonly children?: ReactNode;
  readonly tone?: 'error';
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly onDismiss?: () => void;
}

export function Notice({ children, tone, action, onDismiss }: NoticeProps): ReactElement {
  const m = useMessages();
  return (
    <div className={`notice ${tone ?? ''}`} role={tone ? 'alert' : 'status'}>
      <div>{children}</div>
      {action && (
        <button className="button small" onClick={action.run}>
          {action.label}
        </button>
      )}
      {onDismiss && (
        <button className="button small quiet" aria-label={m.common.dismiss} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

interface ErrorNoticeProps extends Omit<NoticeProps, 'tone'> {
  readonly error: unknown;
  readonly onRetry?: () => void;
}

/** `children` come before the error's message, to say what it is about. */
export function ErrorNotice({ error, onRetry, children, ...rest }: ErrorNoticeProps): ReactElement {
  const m = useMessages();
  const message = error instanceof Error ? error.message : String(error);
  return (
    <Notice tone="error" action={onRetry && { label: m.common.retry, run: onRetry }} {...rest}>
      {children} {error instanceof UserError ? message : m.common.unexpected(message)}
    </Notice>
  );
}

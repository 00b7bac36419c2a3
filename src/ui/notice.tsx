import { createContext, type ReactElement, type ReactNode, use } from 'react';
import { UserError } from '../core/errors.ts';
import { Icon } from './icon.tsx';
import { useMessages } from './messages/context.ts';

interface Action {
  readonly label: string;
  readonly run: () => void;
}

/** What the workbench can do about a kind of error, whichever screen shows it. */
export type Remedy = (error: unknown, retry?: () => void) => Action | undefined;

export const RemedyContext = createContext<Remedy>(() => undefined);

interface NoticeProps {
  readonly children?: ReactNode;
  readonly tone?: 'error';
  readonly remedy?: Action;
  readonly action?: Action;
  readonly onDismiss?: () => void;
}

export function Notice({ children, tone, remedy, action, onDismiss }: NoticeProps): ReactElement {
  const m = useMessages();
  return (
    <div className={`notice ${tone ?? ''}`} role={tone ? 'alert' : 'status'}>
      <div>{children}</div>
      {[remedy, action].map(
        (offer, place) =>
          offer && (
            <button key={place} className="button small" onClick={offer.run}>
              {offer.label}
            </button>
          ),
      )}
      {onDismiss && (
        <button className="button small quiet" aria-label={m.common.dismiss} onClick={onDismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

interface ErrorNoticeProps extends Omit<NoticeProps, 'tone' | 'remedy'> {
  readonly error: unknown;
  readonly onRetry?: () => void;
}

/** `children` come before the error's message, to say what it is about. */
export function ErrorNotice({ error, onRetry, children, ...rest }: ErrorNoticeProps): ReactElement {
  const m = useMessages();
  const remedy = use(RemedyContext)(error, onRetry);
  const message = error instanceof Error ? error.message : String(error);
  return (
    <Notice tone="error" remedy={remedy} action={onRetry && { label: m.common.retry, run: onRetry }} {...rest}>
      {children} {error instanceof UserError ? m.phrase(message) : m.common.unexpected(message)}
    </Notice>
  );
}

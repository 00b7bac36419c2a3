import type { ReactElement, ReactNode } from 'react';
import { ErrorNotice } from './notice.tsx';
import { Waiting } from './placeholders.tsx';
import type { Query } from './use-query.ts';

interface QueryViewProps<Data> {
  readonly query: Query<Data>;
  readonly waiting: string;
  readonly children: (data: Data) => ReactNode;
}

export function QueryView<Data>({ query, waiting, children }: QueryViewProps<Data>): ReactElement {
  if (query.error !== undefined) return <ErrorNotice error={query.error} onRetry={query.retry} />;
  if (query.data === undefined) return <Waiting>{waiting}</Waiting>;
  return <div aria-busy={query.pending}>{children(query.data)}</div>;
}

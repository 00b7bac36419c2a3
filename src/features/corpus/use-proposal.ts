import { type Entry, updateRow } from '../../state/corpus.ts';
import type { CurrentModel } from '../../state/models.ts';
import { markToComplete, type Proposal, proposeSource, rejectProposal, useRejections } from '../../state/proposals.ts';
import { useQuery } from '../../ui/use-query.ts';
import { completeMark } from './marking.ts';

export interface Proposing {
  readonly searching: boolean;
  readonly error?: unknown;
  readonly retry: () => void;
  readonly offer?: Proposal & { readonly accept: () => void; readonly reject: () => void };
}

/** Looks for the source of the row's latest mark that has none. Nothing waits for it. */
export function useProposal(entry: Entry, model?: CurrentModel): Proposing {
  const { rejected } = useRejections();
  const index = model ? markToComplete(entry, model, rejected) : -1;
  const { data, error, pending, retry } = useQuery(
    index >= 0 && [model?.id, entry.key, entry.revision, index],
    async (wanted, signal) => (wanted ? proposeSource(entry, index, model!, signal) : undefined),
  );
  if (index < 0) return { searching: false, retry };
  if (pending || !data) return { searching: pending, error, retry };
  const accept = () => updateRow(entry.key, (row) => completeMark(row, data.index, data.sources));
  const reject = () => rejectProposal(entry, data, model!.target);
  return { searching: false, retry, offer: { ...data, accept, reject } };
}

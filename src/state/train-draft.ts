// The Train screen's form, which keeps its values while other screens are open.
import { create } from 'zustand';
import type { PageRun, SizeName } from '../core/training/contract.ts';

export type DraftOptions = Omit<PageRun['options'], 'size' | 'epochs' | 'minutes'>;

export interface Draft {
  /** The built-in sample in place of the open corpus. */
  readonly sample: boolean;
  readonly start: 'new' | 'adapt';
  readonly size: SizeName;
  /** The size's own by default. */
  readonly length?: number;
  readonly unit?: 'epochs' | 'minutes';
  readonly options: DraftOptions;
}

export const useDraft = create<Draft>(() => ({ sample: false, start: 'new', size: 'tiny', options: {} }));

export function setDraftOptions(changes: DraftOptions): void {
  useDraft.setState(({ options }) => ({ options: { ...options, ...changes } }));
}

/** Languages that were chosen for other rows or another model may not fit these. */
export function setDraftBasis(changes: Partial<Pick<Draft, 'sample' | 'start'>>): void {
  useDraft.setState(changes);
  setDraftOptions({ sources: undefined, target: undefined, mix: undefined });
}

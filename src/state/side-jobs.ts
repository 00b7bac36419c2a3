// The jobs whose code loads with their screen. They report here, so that the shell knows of them without loading it.
import { create } from 'zustand';
import type { CountProgress } from '../core/contract.ts';

export type SideJob = 'file' | 'import' | 'articles' | 'suggestions' | 'benchmark';

interface Running {
  readonly progress?: Partial<CountProgress>;
}

export const useSideJobs = create<Partial<Record<SideJob, Running>>>(() => ({}));

export function reportJob(name: SideJob, running: Running | false): void {
  useSideJobs.setState({ [name]: running || undefined });
}

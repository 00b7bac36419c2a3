// For actions that have no place of their own to fail in: the shell shows the latest failure.
import { create } from 'zustand';

export const useProblem = create<{ readonly error?: unknown }>(() => ({}));

export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => useProblem.setState({ error }));
}

export function dismissProblem(): void {
  useProblem.setState({ error: undefined });
}

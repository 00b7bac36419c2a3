// How a kernel's arguments and work reach the threads.
import type { Operand } from '../kernels.ts';
import { addressOf } from './backend.ts';

export type Argument = Operand | number | boolean | undefined;

const TASKS_A_THREAD = 4;

/** Several tasks a thread, so that they end together. */
export function tasksFor(threads: number): number {
  return threads === 1 ? 1 : threads * TASKS_A_THREAD;
}

export function toNumber(argument: Argument): number {
  return typeof argument === 'object' ? addressOf(argument) : Number(argument ?? 0);
}

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

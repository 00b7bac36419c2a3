export { pacer } from '../core/pacer.ts';

/** Times a job from now. */
export function stopwatch(): { seconds(): number; secondsLeft(done: number, total: number): number } {
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  return { seconds, secondsLeft: (done, total) => (seconds() * (total - done)) / done };
}

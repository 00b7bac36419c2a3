import { T } from './tune.ts';

/** Trains in rounds at the full rate until a round no longer lowers the held-out loss, then for one more as the rate falls. */
export class Schedule {
  readonly batch: number;
  private readonly round: number;
  /** The step after which training ends, at the latest. */
  last: number;
  private best = Infinity;

  constructor(lessons: number) {
    this.batch = Math.min(T.batch, T.smallBatch + T.perLesson * (lessons - 1));
    this.round = Math.max(T.shortRound, Math.ceil((lessons * T.perRound) / this.batch));
    this.last = this.round * (lessons === 1 ? T.rounds1 : T.rounds);
  }

  /** The share of the full learning rate for a step, counted from zero. */
  rate(step: number): number {
    return Math.min(1, (this.last - step) / (this.round + 1));
  }

  wantsCheck(stepsDone: number): boolean {
    return stepsDone % this.round === 0 && stepsDone < this.last - this.round;
  }

  record(stepsDone: number, heldOutLoss: number): void {
    if (T.log) console.error(stepsDone, heldOutLoss);
    if (heldOutLoss > this.best - T.gain) this.last = stepsDone + this.round;
    this.best = Math.min(this.best, heldOutLoss);
  }
}

const BATCH = { smallest: 16, largest: 32, aLesson: 2 };
/** A round shows each lesson this often, but has at least this many steps. */
const ROUND = { carriers: 24, steps: 10 };
const MOST_ROUNDS = 7;
/** Training winds down after this many rounds in a row that gain less than this on the held-out loss. */
const PATIENCE = { rounds: 2, gain: 0.02 };

/** Trains in rounds at the full rate while the held-out loss falls, and then for one more as the rate goes to zero. */
export class Schedule {
  readonly batch: number;
  /** The number of steps, at most. */
  last: number;
  private readonly round: number;
  private best = Infinity;
  private idleRounds = 0;

  constructor(lessons: number) {
    this.batch = Math.min(BATCH.largest, BATCH.smallest + BATCH.aLesson * (lessons - 1));
    this.round = Math.max(ROUND.steps, Math.ceil((lessons * ROUND.carriers) / this.batch));
    this.last = this.round * MOST_ROUNDS;
  }

  /** The share of the full learning rate for a step, counted from zero. */
  rate(step: number): number {
    return Math.min(1, (this.last - step) / (this.round + 1));
  }

  wantsCheck(stepsDone: number): boolean {
    return stepsDone % this.round === 0 && stepsDone < this.last - this.round;
  }

  record(stepsDone: number, heldOutLoss: number): void {
    this.idleRounds = heldOutLoss > this.best - PATIENCE.gain ? this.idleRounds + 1 : 0;
    this.best = Math.min(this.best, heldOutLoss);
    if (this.idleRounds === PATIENCE.rounds) this.last = stepsDone + this.round;
  }
}

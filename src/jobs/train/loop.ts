// The steps of one model's training. All that they depend on is in `Place`, so a run that is resumed from a checkpoint
// takes the very steps that it would have taken.
import type { HostTensors } from '../../core/model/safetensors.ts';
import type { Regimen, RunLog, TrainStage } from '../../core/training/contract.ts';
import { epochOrder, rateAt, seedAt } from '../../core/training/schedule.ts';
import type { Transformer } from '../../engine/model/transformer.ts';
import type { Example } from '../../engine/training/loss.ts';
import { diverged, type Trainer } from '../../engine/training/trainer.ts';
import { pacer, stopwatch } from '../pacing.ts';
import { type Place, writeCheckpoint } from './checkpoint.ts';
import type { Examples } from './examples.ts';
import { bestFirst, dropLeader, LEADERS, standingOf, storeLeader } from './leaders.ts';
import type { Run } from './stages.ts';
import type { Watch } from './watch.ts';

/** A run has this many checks at most, and between two it trains on this many times the tokens that one reads. */
const CHECKS = { most: 20, trainedTokens: 10 };
/** A checkpoint is written this often, but never for more than this share of the time. */
const SAVING = { seconds: 15, share: 0.02 };
const REPORT_SECONDS = 0.25;
const CURVE_POINTS = 200;

export interface Parts {
  readonly regimen: Regimen;
  readonly examples: Examples;
  readonly watch: Watch;
  readonly network: Transformer;
  readonly trainer: Trainer;
  /** The trained ones. */
  readonly readWeights: () => Promise<HostTensors>;
}

function curveOf(losses: readonly number[]): RunLog['curve'] {
  const width = Math.ceil(losses.length / CURVE_POINTS);
  return Array.from({ length: Math.ceil(losses.length / (width || 1)) }, (_, i) => {
    const some = losses.slice(i * width, (i + 1) * width);
    return { step: i * width + some.length, loss: some.reduce((sum, loss) => sum + loss) / some.length };
  });
}

export class Loop {
  private order?: { readonly epoch: number; readonly indices: readonly number[] };
  private readonly clock = stopwatch();
  private readonly secondsBefore: number;
  private readonly due = { save: SAVING.seconds, report: 0 };

  constructor(
    private readonly parts: Parts,
    private readonly place: Place,
    private readonly run: Run,
  ) {
    this.secondsBefore = place.seconds;
  }

  get log(): RunLog {
    const { step, tokens, seconds, trainingSeconds, losses, checks, samples } = this.place;
    const { count, tooLong, targetTokens } = this.parts.examples;
    return {
      target: this.parts.watch.target,
      step,
      epochs: tokens / targetTokens,
      share: this.share,
      seconds,
      tokensPerSecond: trainingSeconds && tokens / trainingSeconds,
      examples: count,
      tooLong,
      curve: curveOf(losses),
      checks: [...checks],
      samples,
    };
  }

  get stoppedEarly(): boolean {
    const { patience } = this.parts.regimen;
    return patience > 0 && this.place.idle >= patience && this.share < 1;
  }

  private get share(): number {
    const { regimen, examples } = this.parts;
    const { tokens, seconds } = this.place;
    return Math.min(
      1,
      regimen.epochs ? tokens / (regimen.epochs * examples.targetTokens) : seconds / (60 * regimen.minutes!),
    );
  }

  async finish(): Promise<void> {
    const { signal } = this.run;
    const pause = pacer(signal);
    try {
      for (;;) {
        if (this.wantsCheck()) await this.check();
        if (this.share === 1 || this.stoppedEarly) return;
        if (this.clock.seconds() >= this.due.report) this.report('training');
        if (this.clock.seconds() >= this.due.save) await this.save();
        await pause();
        await this.step();
      }
    } catch (error) {
      // After any other fault the weights may be half updated, so the last checkpoint stands.
      if (signal?.aborted && error === signal.reason) await this.save();
      throw error;
    }
  }

  private nextBatch(): Example[] {
    const { place } = this;
    const { examples, regimen } = this.parts;
    if (this.order?.epoch !== place.epoch) {
      this.order = { epoch: place.epoch, indices: epochOrder(examples.count, regimen.seed, place.epoch) };
    }
    const batch: Example[] = [];
    for (const full = place.tokens + regimen.batchTokens; place.tokens < full && place.position < examples.count;) {
      const example = examples.at(this.order.indices[place.position++], place.epoch);
      batch.push(example);
      place.tokens += example.target.length;
    }
    if (place.position === examples.count) [place.epoch, place.position] = [place.epoch + 1, 0];
    return batch;
  }

  private async step(): Promise<void> {
    const { place } = this;
    const { regimen, trainer } = this.parts;
    const started = this.clock.seconds();
    const rate = rateAt(regimen, place.step, this.share);
    trainer.reseed(seedAt(regimen.seed + 1, place.step));
    place.step = place.losses.push(await trainer.step(this.nextBatch(), rate));
    place.trainingSeconds += this.clock.seconds() - started;
    place.seconds = this.secondsBefore + this.clock.seconds();
  }

  private wantsCheck(): boolean {
    const { step, tokens, lastCheck } = this.place;
    const { share } = this;
    if (step === lastCheck.step) return false;
    const isTime = Math.floor(share * CHECKS.most) > Math.floor(lastCheck.share * CHECKS.most);
    return share === 1 || (isTime && tokens - lastCheck.tokens >= CHECKS.trainedTokens * this.parts.watch.tokens);
  }

  /** Changes nothing until the look is over, so that one which is interrupted is simply taken again. */
  private async check(): Promise<void> {
    const { place } = this;
    const { store, signal } = this.run;
    const { watch, network, regimen, readWeights } = this.parts;
    this.report('checking');
    const { measures, samples } = await watch.look(network, signal);
    if (measures.some(({ loss }) => !Number.isFinite(loss))) throw diverged();
    const { step, tokens, leaders, lowestLoss = Infinity } = place;
    const standing = standingOf({ step, measures });
    if (measures.length > 0) place.checks.push({ step, measures });
    place.samples = samples;
    place.lastCheck = { step, tokens, share: this.share };
    if (standing) {
      place.leaders = [...leaders, standing].sort(bestFirst).slice(0, LEADERS[regimen.keep]);
      place.idle = place.leaders[0] === standing || standing.loss < lowestLoss ? 0 : place.idle + 1;
      place.lowestLoss = Math.min(lowestLoss, standing.loss);
      if (place.leaders.includes(standing)) await storeLeader(store, standing, await readWeights());
    }
    await this.save();
    for (const leader of leaders) if (!place.leaders.includes(leader)) await dropLeader(store, leader);
  }

  private async save(): Promise<void> {
    const { trainer, readWeights } = this.parts;
    const started = this.clock.seconds();
    this.report('training');
    const [weights, optimizer] = [await readWeights(), await trainer.optimizer.readState()];
    await writeCheckpoint(this.run.store, { place: this.place, weights, optimizer });
    const now = this.clock.seconds();
    this.due.save = now + Math.max(SAVING.seconds, (now - started) / SAVING.share);
  }

  private report(stage: TrainStage): void {
    const { log } = this;
    const secondsLeft = log.share > 0 ? (log.seconds * (1 - log.share)) / log.share : undefined;
    this.run.onProgress?.({ stage, done: log.share, total: 1, secondsLeft, log });
    this.due.report = this.clock.seconds() + REPORT_SECONDS;
  }
}

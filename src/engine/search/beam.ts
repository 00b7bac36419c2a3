// The beam of one sentence, by the rules of Transformers' `generate`. A beam of one is greedy search.
import type { GenerationConfig } from '../../core/model/config.ts';
import type { Ids } from '../model/transformer.ts';

export interface Hypothesis {
  /** Without the start token. */
  readonly ids: Ids;
  readonly logProbability: number;
  readonly cacheRows: readonly number[];
}

export interface Candidate {
  readonly parent: Hypothesis;
  readonly id: number;
  /** Of the whole sequence. */
  readonly logProbability: number;
  readonly cacheRows: readonly number[];
}

export interface Finished {
  readonly ids: Ids;
  /** The log-probability after the length penalty. */
  readonly score: number;
}

export class Beam {
  running: Hypothesis[] = [{ ids: [], logProbability: 0, cacheRows: [] }];
  /** Best first. */
  finished: Finished[] = [];

  constructor(
    private readonly settings: GenerationConfig,
    private readonly eosId: number,
    /** The most tokens that a hypothesis may have. */
    readonly limit: number,
  ) {}

  advance(candidates: Candidate[]): void {
    const { beam: width, lengthPenalty, earlyStopping } = this.settings;
    const length = this.running[0].ids.length + 1;
    const scoreOf = (logProbability: number): number => logProbability / length ** lengthPenalty;
    this.running = [];
    candidates.sort((a, b) => b.logProbability - a.logProbability);
    for (const [rank, { parent, id, logProbability, cacheRows }] of candidates.entries()) {
      if (this.running.length === width) break;
      const ids = [...parent.ids, id];
      if (id !== this.eosId && length < this.limit) this.running.push({ ids, logProbability, cacheRows });
      else if (rank < width) this.finished.push({ ids, score: scoreOf(logProbability) });
    }
    this.finished = this.finished.sort((a, b) => b.score - a.score).slice(0, width);
    if (this.finished.length < width || this.running.length === 0) return;
    const canImprove = scoreOf(this.running[0].logProbability) > this.finished.at(-1)!.score;
    if (earlyStopping || width === 1 || !canImprove) this.running = [];
  }
}

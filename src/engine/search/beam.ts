// The beam of one sentence, by the rules of Transformers' `generate`. A beam of one is greedy search.
import type { GenerationConfig } from '../../core/model/config.ts';
import type { Ids } from '../model/transformer.ts';

export interface Hypothesis {
  /** Without the start token. */
  readonly ids: Ids;
  readonly logProbability: number;
  readonly cacheRows: readonly number[];
  readonly parent?: Hypothesis;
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
  /** Of each id. */
  readonly logProbabilities: readonly number[];
  /** Why it ended, if not by the model's choice. A loop is trimmed to its first turn. */
  readonly stopped?: 'limit' | 'loop';
}

function stepsOf(hypothesis: Hypothesis): number[] {
  const steps: number[] = [];
  for (let at = hypothesis; at.parent; at = at.parent) steps.push(at.logProbability - at.parent.logProbability);
  return steps.reverse();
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
    /** For ids that end in a loop, how many of them to keep. */
    private readonly findLoop?: (ids: Ids) => number | undefined,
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
      const hypothesis = { ids, logProbability, cacheRows, parent };
      const kept = this.findLoop?.(ids);
      const stopped = kept !== undefined ? 'loop' : length >= this.limit ? 'limit' : undefined;
      if (id !== this.eosId && !stopped) this.running.push(hypothesis);
      else if (rank < width) {
        const logProbabilities = stepsOf(hypothesis).slice(0, kept);
        this.finished.push({ ids: ids.slice(0, kept), score: scoreOf(logProbability), logProbabilities, stopped });
      }
      // Once the best one loops, the others are the same loop with a slip in it, which would hide it.
      if (stopped === 'loop' && rank === 0) break;
    }
    this.finished = this.finished.sort((a, b) => b.score - a.score).slice(0, width);
    if (this.finished.length < width || this.running.length === 0) return;
    const canImprove = scoreOf(this.running[0].logProbability) > this.finished.at(-1)!.score;
    if (earlyStopping || width === 1 || !canImprove) this.running = [];
  }
}

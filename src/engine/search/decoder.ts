// One decoding step for many hypotheses, on a key-value cache. The cache only grows: a hypothesis lists the rows that
// it attends to, so branching and dropping hypotheses moves no data.
import { dispose, keep, type Tensor, tidy } from '@tensorflow/tfjs-core';
import { attentionLayout, packedRanges } from '../attention-layout.ts';
import type { Ids, Memory, Transformer } from '../model/transformer.ts';
import { take } from '../read.ts';

export interface Query {
  /** Which of the sources it translates. */
  readonly sentence: number;
  readonly lastId: number;
  /** The cache rows of its earlier steps. */
  readonly cacheRows: readonly number[];
  /** Ids outside the open range whose logits are wanted. */
  readonly picks: Ids;
}

export interface Prediction {
  /** The query's rows, with this step's. */
  readonly cacheRows: readonly number[];
  /** The log-sum-exp of the open logits. */
  readonly logTotal: number;
  readonly bestIds: Float32Array;
  readonly bestLogits: Float32Array;
  readonly pickLogits: Float32Array;
}

export class Decoder {
  private readonly memory: Memory;
  private readonly cache: Tensor[] = [];
  private used = 0;

  constructor(
    private readonly model: Transformer,
    sources: readonly Ids[],
    private readonly exact = false,
  ) {
    const keys = this.compute(() => model.encode(sources).keys);
    this.memory = { keys, ranges: packedRanges(sources) };
  }

  /** Ranks the k best ids below `open` for each query. */
  async step(queries: readonly Query[], open: number, k: number): Promise<Prediction[]> {
    const { model, memory } = this;
    const cacheRows = queries.map((query, i) => [...query.cacheRows, this.used + i]);
    const pickCount = queries.reduce((most, query) => Math.max(most, query.picks.length), 0);
    const picks = new Int32Array(queries.length * pickCount);
    queries.forEach((query, i) => picks.set(query.picks, i * pickCount));
    const ranking = this.compute(() => {
      const rows = queries.map((_, first) => ({ first, count: 1 }));
      const states = model.decode({
        ids: Int32Array.from(queries, (query) => query.lastId),
        positions: Int32Array.from(queries, (query) => query.cacheRows.length),
        memory,
        selfLayout: attentionLayout(rows, packedRanges(cacheRows), { keyRows: Int32Array.from(cacheRows.flat()) }),
        crossLayout: attentionLayout(
          rows,
          queries.map((query) => memory.ranges[query.sentence]),
        ),
        withEarlierKeys: (layer, kv) => this.remember(layer, kv),
      });
      return model.ops.topK(states, model.output, { open, k, picks });
    });
    this.used += queries.length;
    const values = await take(ranking);
    return queries.map((_, i) => {
      const row = values.subarray(i * (1 + 2 * k + pickCount));
      return {
        cacheRows: cacheRows[i],
        logTotal: row[0],
        bestLogits: row.subarray(1, 1 + k),
        bestIds: row.subarray(1 + k, 1 + 2 * k),
        pickLogits: row.subarray(1 + 2 * k, 1 + 2 * k + pickCount),
      };
    });
  }

  dispose(): void {
    dispose([...this.memory.keys, ...this.cache]);
  }

  private compute<Result extends Tensor | Tensor[]>(work: () => Result): Result {
    return this.exact ? this.model.ops.exactly(() => tidy(work)) : tidy(work);
  }

  private remember(layer: number, kv: Tensor): Tensor {
    const before: Tensor | undefined = this.cache[layer];
    this.cache[layer] = keep(this.model.ops.appendRows(before, this.used, kv));
    if (before !== this.cache[layer]) before?.dispose();
    return this.cache[layer];
  }
}

/** A corpus metric whose statistics add up over sentences, so that a resample is scored without reading text again. */
export interface Metric {
  /** Its settings, in the fields of sacreBLEU's signature. */
  readonly signature: string;
  /** How many statistics a sentence has. */
  readonly width: number;
  statistics(hypothesis: string, reference: string): number[];
  /** From 0 to 100, given statistics summed over sentences. */
  score(totals: ArrayLike<number>): number;
}

/** One system's statistics under one metric. */
export class SentenceStatistics {
  readonly sentences: number;
  private readonly metric: Metric;
  /** [sentences, metric.width] */
  private readonly table: Int32Array;

  constructor(metric: Metric, hypotheses: readonly string[], references: readonly string[]) {
    this.metric = metric;
    this.sentences = references.length;
    this.table = new Int32Array(this.sentences * metric.width);
    references.forEach((reference, index) => {
      this.table.set(metric.statistics(hypotheses[index], reference), index * metric.width);
    });
  }

  /** The corpus score, with each sentence counted once or as often as `counts` says. */
  score(counts?: Int32Array): number {
    const { table } = this;
    const totals = new Float64Array(this.metric.width);
    for (let sentence = 0; sentence < this.sentences; sentence++) {
      const count = counts ? counts[sentence] : 1;
      if (count === 0) continue;
      const row = sentence * totals.length;
      for (let column = 0; column < totals.length; column++) totals[column] += count * table[row + column];
    }
    return this.metric.score(totals);
  }
}

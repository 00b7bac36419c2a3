// An alignment is a path from the band's first cell to its last, in steps of the five shapes.
import type { Band } from './band.ts';
import { emptyTable, forEachPair, PAIRED, SHAPES, type Table } from './evidence.ts';

export interface Step {
  readonly shape: number;
  readonly i: number;
  readonly j: number;
}

function logAdd(x: number, y: number): number {
  const high = Math.max(x, y);
  const gap = Math.min(x, y) - high;
  return gap > -20 ? high + Math.log1p(Math.exp(gap)) : high;
}

/** Visits every step within the band: those that end in a cell come before those that leave it, or after if `back`. */
function forEachStep(band: Band, back: boolean, visit: (shape: number, from: number, to: number) => void): void {
  for (let row = 0; row <= band.rows; row++) {
    const i = back ? band.rows - row : row;
    for (let column = 0; column <= band.last[i] - band.first[i]; column++) {
      const j = back ? band.last[i] - column : band.first[i] + column;
      const from = band.at(i, j);
      for (let shape = 0; shape < SHAPES.length; shape++) {
        const to = band.at(i + SHAPES[shape][0], j + SHAPES[shape][1]);
        if (to >= 0) visit(shape, from, to);
      }
    }
  }
}

/** The probability that each pair is on the path, by the forward-backward algorithm. `priors` is by shape. */
export function posteriors(band: Band, evidence: readonly Table[], priors: readonly number[]): Table {
  const logPriors = priors.map(Math.log);
  const scores = emptyTable(band);
  forEachPair(band, (shape, cell) => {
    for (const table of evidence) scores[shape][cell] += table[shape][cell];
  });
  const scoreOf = (shape: number, cell: number): number =>
    logPriors[shape] + (shape < PAIRED ? scores[shape][cell] : 0);
  const [before, after] = [0, 1].map(() => new Float64Array(band.size).fill(-Infinity));
  before[0] = after[band.size - 1] = 0;
  forEachStep(band, false, (shape, from, to) => {
    before[to] = logAdd(before[to], before[from] + scoreOf(shape, from));
  });
  const chances = emptyTable(band);
  forEachStep(band, true, (shape, from, to) => {
    const onward = scoreOf(shape, from) + after[to];
    after[from] = logAdd(after[from], onward);
    if (shape < PAIRED) chances[shape][from] = Math.min(1, Math.exp(before[from] + onward - before[band.size - 1]));
  });
  return chances;
}

/** The path with the most pairs expected to be right. A pair less probable than `least` is not worth a place on it. */
export function bestPath(band: Band, chances: Table, least: number): Step[] {
  const gains = new Float64Array(band.size).fill(-Infinity);
  const shapes = new Uint8Array(band.size);
  gains[band.size - 1] = 0;
  forEachStep(band, true, (shape, from, to) => {
    const gain = gains[to] + (shape < PAIRED ? chances[shape][from] - least : 0);
    if (gain > gains[from]) [gains[from], shapes[from]] = [gain, shape];
  });
  const path: Step[] = [];
  for (let [i, j] = [0, 0]; i < band.rows || j < band.columns;) {
    const shape = shapes[band.at(i, j)];
    path.push({ shape, i, j });
    [i, j] = [i + SHAPES[shape][0], j + SHAPES[shape][1]];
  }
  return path;
}

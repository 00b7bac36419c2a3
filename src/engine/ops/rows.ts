// Ops that move whole rows. An embedding's lookup, scale, position and dropout are one gather; its gradient adds to
// just the rows that were used, so no vocabulary-sized temporary is made.
import { type Tensor, tensor1d } from '@tensorflow/tfjs-core';
import { type ScatterArgs, viewOf } from '../kernels.ts';
import { type Lookup, NO_DROPOUT, type RowRange } from '../ops.ts';
import { type Context, differentiable, gradientOf } from './context.ts';

/** Adds row i of `dy` to row indices[i] of a table, of which `out` holds just `rows`. */
function scatter(
  { device }: Context,
  indices: Int32Array,
  rows: RowRange,
  args: Omit<ScatterArgs, 'groups' | 'members'>,
): void {
  const members = Int32Array.from(indices.keys())
    .filter((i) => indices[i] >= rows.first && indices[i] < rows.first + rows.count)
    .sort((a, b) => indices[a] - indices[b] || a - b);
  if (members.length === 0) return;
  const groups: number[] = [];
  for (const [place, member] of members.entries()) {
    const row = indices[member] - rows.first;
    if (groups.at(-3) === row) groups[groups.length - 1]++;
    else groups.push(row, place, place + 1);
  }
  device.kernels.scatter({ ...args, groups: tensor1d(groups, 'int32'), members: tensor1d(members, 'int32') });
}

export function embed(context: Context, { table, ids, scale, positionTable, positions, dropout }: Lookup): Tensor {
  const { device, weights } = context;
  const shared = { width: weights.shape(table)[1], scale, dropout };
  return differentiable(context, [], table, () => {
    const out = device.empty([ids.length, shared.width]);
    device.kernels.gather({
      ...shared,
      table: weights.view(table),
      indices: tensor1d(ids, 'int32'),
      positionTable: weights.view(positionTable),
      positions: tensor1d(positions, 'int32'),
      out,
    });
    return {
      value: out,
      saved: [],
      backward(dy) {
        const { rows, view } = gradientOf(context, table)!;
        scatter(context, ids, rows, { ...shared, dy, out: view });
        return [];
      },
    };
  });
}

export function selectRows(context: Context, x: Tensor, rows: Int32Array): Tensor {
  const { device } = context;
  const shared = { width: x.shape[1]!, scale: 1, dropout: NO_DROPOUT };
  return differentiable(context, [x], undefined, () => {
    const out = device.empty([rows.length, shared.width]);
    device.kernels.gather({ ...shared, table: x, indices: tensor1d(rows, 'int32'), out });
    return {
      value: out,
      saved: [],
      backward(dy) {
        const dx = device.zeros(x.shape);
        scatter(context, rows, { first: 0, count: x.shape[0] }, { ...shared, dy, out: dx });
        return [dx];
      },
    };
  });
}

/** A new table has room for this many appends of the first one's size. */
const FIRST_CAPACITY = 16;

/** Overwrites the spare rows of `table`, and moves to one of twice the size when they run out. */
export function appendRows({ device }: Context, table: Tensor | undefined, used: number, rows: Tensor): Tensor {
  const [count, width] = rows.shape;
  let result = table;
  if (!result || result.shape[0] < used + count) {
    const roomy = Math.min(Math.max(2 * used, FIRST_CAPACITY * count), Math.floor(device.maxTensorSize / width));
    result = device.empty([Math.max(roomy, used + count), width]);
    if (table) device.kernels.elementwise({ operation: 'copy', a: table, out: viewOf(result, 0, used * width) });
  }
  device.kernels.elementwise({ operation: 'copy', a: rows, out: viewOf(result, used * width, rows.size) });
  return result;
}

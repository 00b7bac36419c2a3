// Muon's update of one matrix, as plain/muon.ts defines it. The gradient's buffer doubles as its workspace.
import { tidy } from '@tensorflow/tfjs-core';
import type { Operand } from '../kernels.ts';
import { type AdamSettings, MUON } from '../ops.ts';
import type { Context } from './context.ts';
import { squaredNormOf } from './squared-norm.ts';

export interface MuonMatrix {
  readonly shape: readonly number[];
  readonly values: Operand;
  readonly gradient: Operand;
  readonly mean: Operand;
}

/** `squaredNorm` is that of all gradients, for clipping. Zeroes the gradient. */
export function muonStep(
  { device, rough }: Context,
  { shape: [rows, columns], values, gradient, mean }: MuonMatrix,
  squaredNorm: Operand,
  { rate, maxNorm }: AdamSettings,
): void {
  const { kernels } = device;
  const { momentum, iterations, polynomial, decay, size } = MUON;
  const side = Math.min(rows, columns);
  tidy(() => {
    const clipped = { x: gradient, scale: maxNorm, least: maxNorm, squaredNorm };
    let [x, next]: Operand[] = [device.empty([rows, columns]), gradient];
    kernels.blend({ ...clipped, out: mean, keep: momentum });
    kernels.elementwise({ operation: 'copy', a: mean, out: x });
    kernels.blend({ ...clipped, out: x, keep: momentum });

    kernels.blend({ x, scale: 1, squaredNorm: squaredNormOf(device, [x]), out: next, keep: 0 });
    [x, next] = [next, x];

    // The Gram matrix is taken on the shorter side.
    const [gram, factor] = [device.empty([side, side]), device.empty([side, side])];
    const wide = rows <= columns;
    const along = wide ? { k: columns, transposeB: true } : { k: rows, transposeA: true };
    for (let i = 0; i < iterations; i++) {
      kernels.matmul({ a: x, b: x, out: gram, m: side, n: side, ...along, rough });
      kernels.matmul({ a: gram, b: gram, out: factor, m: side, n: side, k: side, rough });
      kernels.blend({ x: gram, scale: polynomial[1], out: factor, keep: polynomial[2] });
      kernels.matmul({
        ...(wide ? { a: factor, b: x } : { a: x, b: factor }),
        out: next,
        m: rows,
        n: columns,
        k: side,
        rough,
      });
      kernels.blend({ x, scale: polynomial[0], out: next, keep: 1 });
      [x, next] = [next, x];
    }
    kernels.blend({ x, scale: -rate * size * Math.sqrt(Math.max(rows, columns)), out: values, keep: 1 - rate * decay });
    kernels.elementwise({ operation: 'zero', out: gradient });
  });
}

import { dispose, keep, type Tensor } from '@tensorflow/tfjs-core';
import type { HostTensors } from '../../core/model/safetensors.ts';
import type { Device } from '../device.ts';
import { type View, viewOf } from '../kernels.ts';
import type { RowRange } from '../ops.ts';

/** 256 bytes, at which WebGPU can bind part of a buffer. So two weights never share a binding's range. */
const ALIGNMENT = 64;

/** A model's weights in a few flat tensors, so that the optimiser covers them in a few kernel calls. */
export class Weights {
  private readonly shards: Tensor[] = [];
  private readonly entries = new Map<string, { view: View; shape: readonly number[] }>();
  private readonly packs = new Map<string, Tensor | undefined>();

  constructor(
    private readonly device: Device,
    tensors: HostTensors,
  ) {
    const sizes = [0];
    const places = [...tensors].map(([name, tensor]) => {
      const padded = Math.ceil(tensor.values.length / ALIGNMENT) * ALIGNMENT;
      if (sizes.at(-1)! > 0 && sizes.at(-1)! + padded > device.maxTensorSize) sizes.push(0);
      const shard = sizes.length - 1;
      sizes[shard] += padded;
      return { name, tensor, shard, offset: sizes[shard] - padded };
    });
    try {
      for (const size of sizes) this.shards.push(device.zeros([size]));
    } catch (error) {
      this.dispose();
      throw error;
    }
    for (const { name, tensor, shard, offset } of places) {
      const view = viewOf(this.shards[shard], offset, tensor.values.length);
      device.backend.upload(view, tensor.values);
      this.entries.set(name, { view, shape: tensor.shape });
    }
  }

  /** In the order of their places in memory. */
  names(): string[] {
    return [...this.entries.keys()];
  }

  shape(name: string): readonly number[] {
    return this.entries.get(name)!.shape;
  }

  view(name: string, rows?: RowRange): View {
    const { view, shape } = this.entries.get(name)!;
    const width = view.size / shape[0];
    return rows ? viewOf(view, rows.first * width, rows.count * width) : view;
  }

  /** A matrix as the device's rough products read it, if they have a form of their own. Kept until `changed`. */
  packed(name: string): Tensor | undefined {
    if (!this.packs.has(name)) {
      const { packing } = this.device.kernels;
      const [n, k] = this.shape(name);
      const size = packing?.size(n, k);
      const out = size ? keep(this.device.empty([size])) : undefined;
      if (out) packing!.pack({ b: this.view(name), n, k, out });
      this.packs.set(name, out);
    }
    return this.packs.get(name);
  }

  /** Whatever writes to a weight must call this. */
  changed(): void {
    for (const pack of this.packs.values()) pack?.dispose();
    this.packs.clear();
  }

  dispose(): void {
    this.changed();
    dispose(this.shards);
  }
}

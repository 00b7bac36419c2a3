// A TF.js back end that keeps tensors in the kernels' shared memory. TF.js's own wasm back end cannot use threads
// in Node, and takes one on a two-core machine.
import { type BackendValues, type DataType, KernelBackend } from '@tensorflow/tfjs-core';
import type { DeviceBackend } from '../device.ts';
import { type Operand, viewOf } from '../kernels.ts';
import { Heap } from './heap.ts';

/** Serves as its own TF.js data id. */
interface Block {
  readonly address: number;
  readonly size: number;
  readonly integer: boolean;
  references: number;
}

export function addressOf(operand: Operand): number {
  const { tensor, offset } = viewOf(operand);
  return (tensor.dataId as Block).address + 4 * offset;
}

export class WasmBackend extends KernelBackend implements DeviceBackend {
  readonly heap = new Heap();

  allocate(size: number, integer = false): Block {
    return { address: this.heap.allocate(4 * size), size, integer, references: 1 };
  }

  download(source: Operand): Promise<Float32Array> {
    return Promise.resolve(this.elements(addressOf(source), source.size, false).slice() as Float32Array);
  }

  upload(target: Operand, values: Float32Array | Int32Array): void {
    this.elements(addressOf(target), target.size, values instanceof Int32Array).set(values);
  }

  usage(): { buffers: number; bytes: number } {
    return this.heap.usage();
  }

  override write(values: BackendValues, _shape: number[], dtype: DataType): Block {
    const block = this.allocate(values.length, dtype !== 'float32');
    this.elements(block.address, block.size, block.integer).set(values as Float32Array);
    return block;
  }

  override read(block: Block): Promise<BackendValues> {
    return Promise.resolve(this.elements(block.address, block.size, block.integer).slice());
  }

  override incRef(block: Block): void {
    block.references++;
  }

  override disposeData(block: Block): boolean {
    if (--block.references > 0) return false;
    this.heap.free(block.address);
    return true;
  }

  override numDataIds(): number {
    return this.usage().buffers;
  }

  override memory(): { unreliable: boolean } {
    return { unreliable: false };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  private elements(address: number, size: number, integer: boolean): Float32Array | Int32Array {
    const { buffer } = this.heap.memory;
    return integer ? new Int32Array(buffer, address, size) : new Float32Array(buffer, address, size);
  }
}

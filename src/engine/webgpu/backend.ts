// TF.js's WebGPU back end keeps the tensors and pools their buffers. This file alone knows its internals, and changes
// four things: buffer sizes are bucketed, values are never cached on the host, reads wait for our own commands, and a
// failed command or a lost device is an error, where it would read as zeros.
import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import type { BackendValues, DataType } from '@tensorflow/tfjs-core';
import { DeviceError } from '../../core/errors.ts';
import type { DeviceBackend } from '../device.ts';
import { type Operand, viewOf } from '../kernels.ts';
import { Commands } from './commands.ts';

/** The pool never shrinks, so a buffer above this size gets its exact size and is destroyed when freed. */
const LARGEST_POOLED_BYTES = 2 ** 25;
const ERROR_FILTERS: readonly GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];

function explain(cause: string, detail: string): string {
  const [line] = detail.trim().split('\n');
  return `${cause}${line && ` (${line.replace(/\.$/, '')})`}. Nothing stored was changed. Try again, or use the CPU.`;
}

function describeLoss(detail: string): string {
  return explain('The GPU device was lost', detail);
}

function describeError(error: GPUError): string {
  if (error instanceof GPUOutOfMemoryError) return explain('The GPU ran out of memory', error.message);
  return explain(
    `The GPU reported ${error instanceof GPUValidationError ? 'a validation' : 'an internal'} error`,
    error.message,
  );
}

export class GpuBackend extends WebGPUBackend implements DeviceBackend {
  readonly commands: Commands;
  readonly maxTensorSize: number;
  /** The first error. Nothing that the device holds can be trusted after it. */
  failure?: string;

  constructor(device: GPUDevice, info: GPUAdapterInfo) {
    super(device, info);
    this.commands = new Commands(device, ({ tensor }) => this.bufferOf(tensor.dataId));
    this.maxTensorSize = Math.floor(
      Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize) / 4,
    );
    this.watchErrors();
    void device.lost.then(({ message }) => (this.failure ??= describeLoss(message)));
  }

  allocate(size: number, dtype: DataType = 'float32'): object {
    if (size > this.maxTensorSize) {
      const mebibytes = (elements: number): number => Math.ceil(elements / 2 ** 18);
      throw new DeviceError(
        `This job needs a buffer of ${mebibytes(size)} MiB, and the GPU allows ${mebibytes(this.maxTensorSize)}. Use the CPU.`,
      );
    }
    const dataId = super.write(null as unknown as BackendValues, [size], dtype);
    this.tensorMap.get(dataId).resource = this.acquire(4 * size, GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC);
    return dataId;
  }

  async download(source: Operand): Promise<Float32Array> {
    const { tensor, offset, size } = viewOf(source);
    return new Float32Array(await this.readBytes(this.bufferOf(tensor.dataId), 4 * offset, 4 * size));
  }

  upload(target: Operand, values: Float32Array | Int32Array): void {
    const { tensor, offset } = viewOf(target);
    this.writeBytes(this.bufferOf(tensor.dataId), 4 * offset, values);
  }

  usage(): { buffers: number; bytes: number } {
    return { buffers: this.bufferManager.getNumUsedBuffers(), bytes: this.bufferManager.numBytesAllocated };
  }

  override write(values: BackendValues, _shape: number[], dtype: DataType): object {
    const dataId = this.allocate(values.length, dtype);
    this.writeBytes(this.bufferOf(dataId), 0, values as Float32Array | Int32Array);
    return dataId;
  }

  override async read(dataId: object): Promise<BackendValues> {
    const { shape, dtype } = this.tensorMap.get(dataId);
    const bytes = await this.readBytes(this.bufferOf(dataId), 0, 4 * shape[0]);
    return dtype === 'float32' ? new Float32Array(bytes) : new Int32Array(bytes);
  }

  override readSync(): never {
    throw new Error('A WebGPU tensor cannot be read synchronously.');
  }

  override disposeData(dataId: object): boolean {
    if (--this.tensorMap.get(dataId).refCount > 0) return false;
    this.release(this.bufferOf(dataId));
    return this.tensorMap.delete(dataId);
  }

  private bufferOf(dataId: object): GPUBuffer {
    return this.tensorMap.get(dataId).resource as GPUBuffer;
  }

  private acquire(bytes: number, usage: number): GPUBuffer {
    const pooled = bytes <= LARGEST_POOLED_BYTES;
    const size = pooled ? 2 ** Math.max(8, Math.ceil(Math.log2(bytes))) : bytes;
    return this.bufferManager.acquireBuffer(size, usage | GPUBufferUsage.COPY_DST, false, pooled);
  }

  private release(buffer: GPUBuffer): void {
    const pooled = buffer.size <= LARGEST_POOLED_BYTES;
    if (!pooled) this.commands.submitUsesOf(buffer);
    this.bufferManager.releaseBuffer(buffer, pooled);
  }

  private writeBytes(buffer: GPUBuffer, offset: number, values: Float32Array | Int32Array): void {
    this.commands.submitUsesOf(buffer);
    this.queue.writeBuffer(buffer, offset, values);
  }

  private async readBytes(buffer: GPUBuffer, offset: number, bytes: number): Promise<ArrayBuffer> {
    this.commands.submit();
    const staging = this.acquire(bytes, GPUBufferUsage.MAP_READ);
    const encoder = this.device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, offset, staging, 0, bytes);
    this.queue.submit([encoder.finish()]);
    const errors = ERROR_FILTERS.map(() => this.device.popErrorScope());
    this.watchErrors();
    try {
      for (const outcome of await Promise.allSettled([...errors, staging.mapAsync(GPUMapMode.READ, 0, bytes)])) {
        if (outcome.status === 'rejected') this.failure ??= describeLoss((outcome.reason as Error).message);
        else if (outcome.value) this.failure ??= describeError(outcome.value);
      }
      if (this.failure) throw new DeviceError(this.failure);
      return staging.getMappedRange(0, bytes).slice(0);
    } finally {
      staging.unmap();
      this.release(staging);
    }
  }

  private watchErrors(): void {
    for (const filter of ERROR_FILTERS) this.device.pushErrorScope(filter);
  }
}

// A device is a TF.js back end plus our kernels on its tensors. TF.js runs one back end at a time.
import {
  Add,
  engine,
  Identity,
  type KernelBackend,
  registerBackend,
  registerKernel,
  setBackend,
  type Tensor,
} from '@tensorflow/tfjs-core';
import type { DeviceKind } from '../core/contract.ts';
import { sizeOf } from '../core/model/safetensors.ts';
import type { Kernels, Operand } from './kernels.ts';

export interface DeviceBackend extends KernelBackend {
  /** Storage for `size` elements, with unspecified contents. */
  allocate(size: number): object;
  download(source: Operand): Promise<Float32Array>;
  upload(target: Operand, values: Float32Array | Int32Array): void;
  /** Buffers in use, and the bytes that the device holds for them and in reserve. */
  usage(): { buffers: number; bytes: number };
}

export class Device {
  private static count = 0;
  private readonly backendName = `yakugo-${Device.count++}`;

  constructor(
    readonly kind: DeviceKind,
    readonly backend: DeviceBackend,
    readonly kernels: Kernels,
    /** The most elements that one tensor may have. */
    readonly maxTensorSize: number,
  ) {
    const { backendName } = this;
    registerBackend(backendName, () => backend, 0);
    // Besides the fused ops, TF.js's autodiff needs just these two: to save a tensor, and to sum its gradients.
    registerKernel({
      kernelName: Identity,
      backendName,
      kernelFunc: ({ inputs }) => this.share(inputs.x as Tensor),
    });
    registerKernel({
      kernelName: Add,
      backendName,
      kernelFunc: ({ inputs }) => {
        const { a, b } = inputs as Record<string, Tensor>;
        const out = this.empty(a.shape);
        kernels.elementwise({ operation: 'add', a, b, out });
        return out;
      },
    });
  }

  /** Makes this the back end of all tensors made from now on. */
  async activate(): Promise<void> {
    await setBackend(this.backendName);
  }

  empty(shape: number[]): Tensor {
    const dataId = this.backend.allocate(sizeOf(shape));
    return engine().makeTensorFromTensorInfo({ dataId, shape, dtype: 'float32' }, this.backend);
  }

  /** Another handle on the same data, which lives until all its handles are disposed. */
  share({ dataId, shape, dtype }: Tensor): Tensor {
    this.backend.incRef(dataId);
    return engine().makeTensorFromTensorInfo({ dataId, shape, dtype }, this.backend);
  }

  zeros(shape: number[]): Tensor {
    const out = this.empty(shape);
    this.kernels.elementwise({ operation: 'zero', out });
    return out;
  }
}

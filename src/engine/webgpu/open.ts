import { DeviceError } from '../../core/errors.ts';
import { Device } from '../device.ts';
import { gpuKernels } from './launch.ts';

export interface GpuDevice {
  readonly device: Device;
  readonly adapter: string;
  readonly hasFailed: () => boolean;
  /** Frees all of its memory. */
  readonly close: () => void;
}

/** Asks for those of `features` that the adapter has. */
export async function openWebGpu(
  features: readonly GPUFeatureName[] = ['shader-f16', 'subgroups'],
): Promise<GpuDevice> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new DeviceError('No WebGPU adapter is available.');
  // Loaded late, so that a machine without WebGPU never fetches TF.js's back end.
  const { GpuBackend } = await import('./backend.ts');
  const { maxStorageBufferBindingSize, maxBufferSize } = adapter.limits;
  const gpu = await adapter.requestDevice({
    requiredFeatures: features.filter((feature) => adapter.features.has(feature)),
    requiredLimits: { maxStorageBufferBindingSize, maxBufferSize },
  });
  const backend = new GpuBackend(gpu, adapter.info);
  const { vendor, architecture, description } = adapter.info;
  const kernels = gpuKernels({
    commands: backend.commands,
    hasHalf: gpu.features.has('shader-f16'),
    empty: (size) => device.empty([size]),
  });
  const device: Device = new Device('webgpu', backend, kernels, backend.maxTensorSize);
  return {
    device,
    adapter: description || `${vendor} ${architecture}`.trim(),
    hasFailed: () => backend.failure !== undefined,
    close: () => gpu.destroy(),
  };
}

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

export async function openWebGpu(): Promise<GpuDevice> {
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new DeviceError('No WebGPU adapter is available.');
  // Loaded late, so that a machine without WebGPU never fetches TF.js's back end.
  const { GpuBackend } = await import('./backend.ts');
  const { maxStorageBufferBindingSize, maxBufferSize } = adapter.limits;
  const gpu = await adapter.requestDevice({ requiredLimits: { maxStorageBufferBindingSize, maxBufferSize } });
  const backend = new GpuBackend(gpu, adapter.info);
  const { vendor, architecture, description } = adapter.info;
  return {
    device: new Device('webgpu', backend, gpuKernels(backend.commands), backend.maxTensorSize),
    adapter: description || `${vendor} ${architecture}`.trim(),
    hasFailed: () => backend.failure !== undefined,
    close: () => gpu.destroy(),
  };
}

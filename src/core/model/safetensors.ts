// The safetensors format: an 8-byte length, a JSON header of that length, and the tensors' little-endian bytes.
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { parseJson } from './folder.ts';

export interface HostTensor {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

export type HostTensors = ReadonlyMap<string, HostTensor>;

/** A tensor as a file holds it. */
export interface StoredTensor {
  /** As safetensors names it, such as `F16`. */
  readonly dtype: string;
  readonly shape: readonly number[];
  /** Row-major and little-endian. */
  bytes(): Uint8Array;
}

export type StoredTensors = ReadonlyMap<string, StoredTensor>;

const length = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const headerSchema = v.objectWithRest(
  { __metadata__: v.optional(v.unknown()) },
  v.object({ dtype: v.string(), shape: v.array(length), data_offsets: v.tuple([length, length]) }),
);

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, side) => size * side, 1);
}

function widenBrainFloats(bits: Uint16Array): Float32Array {
  const words = new Uint32Array(bits.length);
  for (let i = 0; i < bits.length; i++) words[i] = bits[i] << 16;
  return new Float32Array(words.buffer);
}

type Place = [buffer: ArrayBufferLike, offset: number, length: number];

/** The types that weights can have. */
const FLOATS = new Map<string, { width: number; read: (...place: Place) => Float32Array }>([
  ['F32', { width: 4, read: (...place) => new Float32Array(...place) }],
  ['F16', { width: 2, read: (...place) => new Float32Array(new Float16Array(...place)) }],
  ['BF16', { width: 2, read: (...place) => widenBrainFloats(new Uint16Array(...place)) }],
]);

export function isFloat({ dtype }: StoredTensor): boolean {
  return FLOATS.has(dtype);
}

export function listSafetensors(bytes: Uint8Array): StoredTensors {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const dataStart = bytes.length < 8 ? Infinity : 8 + Number(view.getBigUint64(0, true));
  if (dataStart > bytes.length) throw new UserError('The weights file is cut short, or is not a safetensors file.');
  const { __metadata__, ...entries } = parseJson(bytes.subarray(8, dataStart), headerSchema, 'The weights file');
  const tensors = new Map<string, StoredTensor>();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(entries)) {
    const data = bytes.subarray(dataStart + offsets[0], dataStart + offsets[1]);
    const float = FLOATS.get(dtype);
    if (float && data.length !== sizeOf(shape) * float.width) {
      throw new UserError(`The weights file is damaged: ${name} does not have the size that its header states.`);
    }
    tensors.set(name, { dtype, shape, bytes: () => data });
  }
  return tensors;
}

/** Leaves out tensors that are not floats. Float32 values are a view of `bytes` where they can be: do not write to them. */
export function readSafetensors(bytes: Uint8Array, wanted: (name: string) => boolean = () => true): HostTensors {
  const tensors = new Map<string, HostTensor>();
  for (const [name, tensor] of listSafetensors(bytes)) {
    const float = FLOATS.get(tensor.dtype);
    if (!float || !wanted(name)) continue;
    const data = tensor.bytes();
    const { buffer, byteOffset } = data.byteOffset % float.width === 0 ? data : new Uint8Array(data);
    tensors.set(name, { shape: tensor.shape, values: float.read(buffer, byteOffset, sizeOf(tensor.shape)) });
  }
  return tensors;
}

export function packSafetensors(tensors: StoredTensors): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: { format: 'pt' } };
  let end = 0;
  const parts = Array.from(tensors, ([name, tensor]) => {
    const data = tensor.bytes();
    header[name] = { dtype: tensor.dtype, shape: tensor.shape, data_offsets: [end, (end += data.length)] };
    return data;
  });
  const json = new TextEncoder().encode(JSON.stringify(header));
  const headerLength = Math.ceil(json.length / 8) * 8;
  const bytes = new Uint8Array(8 + headerLength + end);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.fill(0x20, 8, 8 + headerLength).set(json, 8);
  let offset = 8 + headerLength;
  for (const data of parts) {
    bytes.set(data, offset);
    offset += data.length;
  }
  return bytes;
}

export function storedFloats(tensors: HostTensors): StoredTensors {
  const stored = Array.from(tensors, ([name, { shape, values }]) => {
    const bytes = (): Uint8Array => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    return [name, { dtype: 'F32', shape, bytes }] as const;
  });
  return new Map(stored);
}

export function writeSafetensors(tensors: HostTensors): Uint8Array {
  return packSafetensors(storedFloats(tensors));
}

// The safetensors format: an 8-byte length, a JSON header of that length, and the tensors' little-endian bytes.
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { parseJson } from './folder.ts';

export interface HostTensor {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

export type HostTensors = ReadonlyMap<string, HostTensor>;

const length = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const headerSchema = v.objectWithRest(
  { __metadata__: v.optional(v.unknown()) },
  v.object({ dtype: v.picklist(['F32', 'F16']), shape: v.array(length), data_offsets: v.tuple([length, length]) }),
);

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, side) => size * side, 1);
}

function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const finite = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  return (bits >> 15 ? -1 : 1) * (exponent < 31 ? finite : fraction ? NaN : Infinity);
}

let halves: Float32Array | undefined;

/** By table, since Node 20 has no Float16Array and a polyfill takes seconds on a model's millions of weights. */
function widen(bits: Uint16Array): Float32Array {
  const table = (halves ??= Float32Array.from({ length: 65_536 }, (_, half) => halfToFloat(half)));
  const values = new Float32Array(bits.length);
  for (let i = 0; i < bits.length; i++) values[i] = table[bits[i]];
  return values;
}

export function readSafetensors(bytes: Uint8Array): HostTensors {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const dataStart = bytes.length < 8 ? Infinity : 8 + Number(view.getBigUint64(0, true));
  if (dataStart > bytes.length) throw new UserError('The weights file is cut short, or is not a safetensors file.');
  const { __metadata__, ...entries } = parseJson(bytes.subarray(8, dataStart), headerSchema, 'The weights file');
  const tensors = new Map<string, HostTensor>();
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(entries)) {
    const data = bytes.subarray(dataStart + offsets[0], dataStart + offsets[1]);
    if (data.length !== sizeOf(shape) * (dtype === 'F32' ? 4 : 2)) {
      throw new UserError(`The weights file is damaged: ${name} does not have the size that its header states.`);
    }
    // The copy aligns the data, and leaves the file's bytes untouched by whatever is done to the values.
    const { buffer } = new Uint8Array(data);
    tensors.set(name, { shape, values: dtype === 'F32' ? new Float32Array(buffer) : widen(new Uint16Array(buffer)) });
  }
  return tensors;
}

export function writeSafetensors(tensors: HostTensors): Uint8Array {
  const header: Record<string, unknown> = { __metadata__: { format: 'pt' } };
  let end = 0;
  for (const [name, { shape, values }] of tensors) {
    header[name] = { dtype: 'F32', shape, data_offsets: [end, (end += values.byteLength)] };
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const headerLength = Math.ceil(json.length / 8) * 8;
  const bytes = new Uint8Array(8 + headerLength + end);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.fill(0x20, 8, 8 + headerLength).set(json, 8);
  let offset = 8 + headerLength;
  for (const { values } of tensors.values()) {
    new Float32Array(bytes.buffer, offset, values.length).set(values);
    offset += values.byteLength;
  }
  return bytes;
}

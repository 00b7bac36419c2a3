// pytorch_model.bin: a pickle that describes each tensor as a view of a storage, and the storages' bytes. They lie in
// a zip or, before PyTorch 1.6, one after another. A pickle is a program, so every name in it must be on a list, and
// stands for plain data here.
import { BufferReader, Parser } from 'pickleparser';
import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { sizeOf, type StoredTensor, type StoredTensors } from './safetensors.ts';
import { unzipPaths, zipPaths } from './zip.ts';

const FILE = 'pytorch_model.bin';
const ZIP_START = [0x50, 0x4b, 3, 4];
/** PyTorch's magic number, pickled. */
const LEGACY_START = [0x80, 2, 0x8a, 10, 0x6c, 0xfc, 0x9c, 0x46, 0xf9, 0x20, 0x6a, 0xa8, 0x50, 0x19, 0x2e];

/** Each storage class's type, as safetensors names it, and the bytes of one element. */
const STORAGES = {
  'torch.FloatStorage': ['F32', 4],
  'torch.HalfStorage': ['F16', 2],
  'torch.BFloat16Storage': ['BF16', 2],
  'torch.DoubleStorage': ['F64', 8],
  'torch.LongStorage': ['I64', 8],
  'torch.IntStorage': ['I32', 4],
  'torch.ShortStorage': ['I16', 2],
  'torch.CharStorage': ['I8', 1],
  'torch.ByteStorage': ['U8', 1],
  'torch.BoolStorage': ['BOOL', 1],
} as const;

const ALLOWED = new Map<string, unknown>([
  ['collections.OrderedDict', Object.freeze(() => new Map())],
  ['torch._utils._rebuild_tensor_v2', Object.freeze((...view: unknown[]) => view)],
  ['torch._utils._rebuild_parameter', Object.freeze((tensor: unknown) => tensor)],
  ...Object.keys(STORAGES).map((name) => [name, name] as const),
]);

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const storageSchema = v.pipe(
  v.tuple([v.literal('storage'), v.picklist(Object.keys(STORAGES) as (keyof typeof STORAGES)[]), v.string()]),
  v.transform(([, type, key]) => ({ key, dtype: STORAGES[type][0], width: STORAGES[type][1] })),
);
/** Storage, offset, shape and strides, the last three in elements. */
const viewSchema = v.tuple([storageSchema, whole, v.array(whole), v.array(whole)]);

type View = v.InferOutput<typeof viewSchema>;

interface Container {
  readonly state: unknown;
  readonly storages: ReadonlyMap<string, Uint8Array>;
}

class Reader extends BufferReader {
  /** The library would step back by a negative length, and read the same bytes until memory ran out. */
  override skip(length: number): void {
    if (length < 0) throw damaged();
    super.skip(length);
  }

  /** The library would print a warning at a damaged length, before the error that says so. */
  override uint64(): number {
    return this.uint32() + 2 ** 32 * this.uint32();
  }
}

function damaged(cause?: unknown): UserError {
  return new UserError(`${FILE} is damaged, cut short or not a PyTorch file.`, { cause });
}

function unpickle(reader: BufferReader, onStorage?: (id: unknown) => void): unknown {
  const resolve = (module: string, name: string): never => {
    const found = ALLOWED.get(`${module}.${name}`);
    if (found) return found as never;
    throw new UserError(`${FILE} is refused: it names ${module}.${name}, which is no part of a model's weights.`);
  };
  return new Parser({
    nameResolver: { resolve },
    persistentResolver: { resolve: (id) => (onStorage?.(id), id) },
    unpicklingTypeOfDictionary: 'Map',
  }).read(reader);
}

function openZip(bytes: Uint8Array): Container {
  // Every path starts with a folder named after the file as it was first saved.
  const members = new Map(
    Array.from(unzipPaths(FILE, bytes, zipPaths(FILE, bytes)), ([path, data]) => [path.replace(/^.*?\//, ''), data]),
  );
  if (new TextDecoder().decode(members.get('byteorder')) === 'big') {
    throw new UserError(`${FILE} was saved on a big-endian machine. Save it again as model.safetensors.`);
  }
  const storages = new Map(Array.from(members, ([path, data]) => [path.replace(/^data\//, ''), data]));
  return { state: unpickle(new Reader(members.get('data.pkl')!)), storages };
}

function openLegacy(bytes: Uint8Array): Container {
  const reader = new Reader(bytes.subarray(LEGACY_START.length));
  // The format's version, and facts about the machine.
  unpickle(reader);
  unpickle(reader);
  const widths = new Map<string, number>();
  const state = unpickle(reader, (id) => {
    const { key, width } = v.parse(storageSchema, id);
    widths.set(key, width);
  });
  const keys = v.parse(v.array(v.picklist([...widths.keys()])), unpickle(reader));
  const storages = new Map(keys.map((key) => [key, reader.bytes(reader.uint64() * widths.get(key)!) as Uint8Array]));
  return { state, storages };
}

function elementsOf([{ width }, offset, shape, strides]: View, storage: Uint8Array): Uint8Array {
  const size = sizeOf(shape);
  const last = shape.reduce((index, side, axis) => index + (side - 1) * strides[axis], offset);
  if (!(Math.max(last + 1, size) * width <= storage.length)) throw damaged();
  if (shape.every((side, axis) => side === 1 || strides[axis] === sizeOf(shape.slice(axis + 1)))) {
    return storage.subarray(offset * width, (offset + size) * width);
  }
  const packed = new Uint8Array(size * width);
  let written = 0;
  function copy(axis: number, start: number): void {
    for (let i = 0, at = start; i < shape[axis]; i++, at += strides[axis]) {
      if (axis + 1 < shape.length) copy(axis + 1, at);
      else for (let byte = 0; byte < width; byte++) packed[written++] = storage[at * width + byte];
    }
  }
  copy(0, offset);
  return packed;
}

function openContainer(bytes: Uint8Array): Container {
  const startsWith = (start: readonly number[]): boolean => start.every((byte, i) => bytes[i] === byte);
  try {
    if (startsWith(ZIP_START)) return openZip(bytes);
    if (startsWith(LEGACY_START)) return openLegacy(bytes);
  } catch (error) {
    throw error instanceof UserError ? error : damaged(error);
  }
  throw damaged();
}

/** The tensors of a state dictionary. Its other entries are left out. */
export function listPytorch(bytes: Uint8Array): StoredTensors {
  const { state, storages } = openContainer(bytes);
  if (!(state instanceof Map)) throw damaged();
  const tensors = new Map<string, StoredTensor>();
  for (const [name, value] of state) {
    const parsed = v.safeParse(viewSchema, value);
    if (!parsed.success || typeof name !== 'string') continue;
    const [{ key, dtype }, , shape] = parsed.output;
    const storage = storages.get(key);
    if (!storage) throw damaged();
    tensors.set(name, { dtype, shape, bytes: () => elementsOf(parsed.output, storage) });
  }
  return tensors;
}

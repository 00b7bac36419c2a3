// `npx tsx tests/bench/big-model.ts FOLDER` pads the built-in model out to OPUS-MT's shape: width 512, 6 + 6 layers,
// 60,000 pieces, 75M parameters. Unlike a random model it translates, so guarded teaching can be measured on it.
import { readModelFolder, writeModelFolder } from '../../src/cli/model-folders.ts';
import { readConfig } from '../../src/core/model/config.ts';
import { amendJson } from '../../src/core/model/folder.ts';
import { sizeOf } from '../../src/core/model/safetensors.ts';
import { Random } from '../../src/core/random.ts';
import { parameterShapes } from '../../src/engine/model/parameters.ts';
import { parameterCount } from '../../src/engine/training/trained-weights.ts';
import { mergeChanges, readParameters, weightFiles } from '../../src/jobs/model-files.ts';
import { addPieces } from '../../src/jobs/terms/vocabulary-files.ts';

const [LAYERS, PIECES] = [6, 60_000];
const starter = await readModelFolder('public/models/starter');
const [small, weights, random] = [readConfig(starter), readParameters(starter), new Random(1)];
const { width } = small;

const sizes = { layers: LAYERS, attention_heads: 2 * small.encoder.heads, ffn_dim: 2 * small.encoder.feedForward };
const bySide = Object.entries(sizes).flatMap(([key, size]) => ['en', 'de'].map((s) => [`${s}coder_${key}`, size]));
const wide = new Map([
  ...starter,
  amendJson(starter, 'config.json', { d_model: 2 * width, ...Object.fromEntries(bySide) }),
]);

/**
 * Each column of the residual stream is held twice, which leaves every layer norm's statistics as they were. Only the
 * even ones are read, since those have the small model's position frequencies. Added heads, hidden units and layers
 * write zeros.
 */
function padded(name: string, columns: number): (row: number, column: number) => number {
  const at = (from: string, index: number) => weights.get(from)!.values[index];
  if (name === 'final_logits_bias') return (row) => at(name, row);
  // Embeddings are multiplied by the root of the width.
  if (name === 'model.shared.weight') return (row, column) => at(name, row * width + (column >> 1)) / Math.SQRT2;

  const [, side, layer, part] = /^model\.(\w+)\.layers\.(\d+)\.(.+)$/.exec(name)!;
  const last = small[side as 'encoder'].layers - 1;
  if (part.includes('layer_norm')) {
    // A stack's last gain and bias move to its new end, so that the norms between change nothing.
    const isFinal = part.startsWith('final');
    const scale = side === 'decoder' ? Math.SQRT1_2 : 1;
    if (isFinal && +layer === LAYERS - 1) return (row) => scale * at(name.replace(/\d+/, `${last}`), row >> 1);
    return +layer > last || (isFinal && +layer === last) ? () => +part.endsWith('weight') : (row) => at(name, row >> 1);
  }
  const writes = /out_proj|fc2/.test(part);
  const filler = () => (writes ? 0 : 0.02 * random.normal());
  if (+layer > last) return filler;
  const [height, oldColumns = 1] = weights.get(name)!.shape;
  if (writes) return (row, column) => (column < oldColumns ? at(name, (row >> 1) * oldColumns + column) : 0);
  const block = part.includes('kv_proj') ? height / 2 : height;
  return (row, column) => {
    const [stacked, inBlock] = [Math.floor(row / (2 * block)), row % (2 * block)];
    if (inBlock >= block) return filler();
    return columns > 1 && column % 2 ? 0 : at(name, (stacked * block + inBlock) * oldColumns + (column >> 1));
  };
}

const parameters = new Map(
  Array.from(parameterShapes(readConfig(wide)), ([name, shape]) => {
    const columns = shape[1] ?? 1;
    const valueAt = padded(name, columns);
    const values = new Float32Array(sizeOf(shape)).map((_, i) => valueAt(Math.floor(i / columns), i % columns));
    return [name, { shape, values }];
  }),
);

const table = parameters.get('model.shared.weight')!.values;
const unused = Array.from({ length: PIECES - small.targetVocabulary }, (_, i) => {
  const start = (i % small.padId) * 2 * width;
  return {
    piece: `<unused${i}>`,
    sides: [],
    spaced: false,
    embedding: table.subarray(start, start + 2 * width),
    bias: -20,
  };
});
const big = mergeChanges(addPieces(new Map([...wide, ...weightFiles(wide, parameters)]), unused).folder);
await writeModelFolder(process.argv[2], big);
console.log(`${parameterCount(readConfig(big)).toLocaleString('en')} parameters`);

// The built-in model's recipe: `tsx scripts/train-built-in.ts DATA OUT [--all] [options of yakugo train]`.
// Stop it at any time, and run it again to go on. docs/training.md says what DATA holds.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readModelFolder, writeModelFolder } from '../src/cli/model-folders.ts';
import { readRowFiles } from '../src/cli/row-files.ts';
import { writeRows } from '../src/core/formats/write-rows.ts';
import { scoreCorpus } from '../src/core/metrics/score.ts';
import { generatedIn, withGenerated } from '../src/core/rows/generated.ts';
import type { Row } from '../src/core/rows/row.ts';
import { type Table, tablesAsMarkdown } from '../src/core/tables.ts';
import { hasTexts } from '../src/core/training/split.ts';
import { asBuiltIn } from './built-in/card.ts';
import { inFloat16 } from './built-in/float16.ts';

const EVERYDAY = {
  tatoeba: 'Tatoeba (tatoeba.org): its contributors, Yasuhito Tanaka and EDRDG; CC BY 2.0 FR',
  jec: 'JEC Basic Sentence Data: Kyoto University (Kurohashi-Kawahara Lab) and NICT; CC BY 3.0',
};
/** The Kyoto corpus is in neither list: it holds the words on which teaching is measured. */
const OTHERS = {
  massive: 'MASSIVE (github.com/alexa/massive): Amazon, after SLURP; CC BY 4.0',
  'python-docs': 'Python documentation (docs.python.org): Python Software Foundation and its translators; PSF-2.0, CC0',
  'libreoffice-help': 'LibreOffice help: LibreOffice contributors; MPL-2.0',
  'php-manual': 'PHP manual (github.com/php): PHP Documentation Group; CC BY 3.0',
  'django-docs': 'Django documentation: Django Software Foundation and its translators; BSD-3-Clause',
  'debian-handbook': "The Debian Administrator's Handbook: Hertzog, Mas and translators; CC BY-SA 3.0",
  'gnome-help': 'GNOME help: its documentation and translation teams; CC BY-SA 3.0',
};
const TEST_SETS = ['tatoeba-test', 'jec-test', 'techdocs-test', 'ntrex'];
const INPUTS = ['en', 'zh', 'en,zh'];
const FILLER =
  '--size tiny --from en,ja --to zh --mix concat --vocabulary 6000 --epochs 10 --dropout 0.1 --batch-tokens 2048 --learning-rate 0.01';
const CLI = join(import.meta.dirname, '../dist/cli/yakugo.js');

function yakugo(...words: string[]): string {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout } = spawnSync(process.execPath, [...process.execArgv, CLI, ...words], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

/** JEC's Japanese lacks its full stop, which a model would learn to drop. */
function withStop(row: Row): Row {
  return { ...row, texts: { ...row.texts, ja: row.texts.ja.replace(/(?<![。？！?!])$/u, '。') } };
}

/** A small model learns from the three-way rows to write Chinese from the English and the Japanese, and fills the gaps. */
async function withChinese(rows: readonly Row[], files: readonly string[], dev: string, out: string): Promise<Row[]> {
  const [filler, gapFile] = [join(out, 'filler'), join(out, 'gaps.jsonl')];
  console.log(yakugo('train', ...FILLER.split(' '), '--dev', dev, '--resume', '--out', filler, ...files));
  const gaps = rows.filter((row) => !hasTexts(row, ['zh']));
  await writeFile(gapFile, writeRows(gaps, 'jsonl'));
  const texts = yakugo('translate', '--model', filler, '--beam', '1', gapFile).split('\n');
  const filled = new Map(gaps.map((row, i) => [row, texts[i] ? withGenerated(row, 'zh', texts[i]) : row]));
  return rows.map((row) => filled.get(row) ?? row);
}

async function scoreTable(data: string, model: string): Promise<Table> {
  const rows: string[][] = [];
  const nfkc = (text: string): string => text.normalize('NFKC');
  for (const name of TEST_SETS) {
    const path = join(data, 'test', `${name}.tsv`);
    const references = (await readRowFiles([path], { keepPlaces: true })).map((row) => nfkc(row.texts.ja));
    const chrf = (from: string, ...choice: string[]): string => {
      const lines = yakugo('translate', ...choice, '--from', from, '--raw', '--beam', '1', path).split('\n');
      return scoreCorpus(lines.slice(0, -1).map(nfkc), references, 'ja').chrf.toFixed(2);
    };
    rows.push([name, ...INPUTS.map((from) => chrf(from, '--model', model)), ...INPUTS.map((from) => chrf(from))]);
  }
  const header = ['Test set', ...INPUTS, ...INPUTS.map((from) => `Former model, ${from}`)];
  return { title: 'chrF2 by source, with greedy decoding and both sides in NFKC', header, rows };
}

const [data, out, ...words] = process.argv.slice(2);
if (!data || !out) throw new Error('Usage: train-built-in.ts DATA OUT [--all] [options of yakugo train]');
const all = words.includes('--all');
const given = words.filter((word) => word !== '--all');
const unless = (names: readonly string[], ...option: string[]): string[] =>
  given.some((word) => names.includes(word.split('=')[0])) ? [] : option;
const corpora = { ...EVERYDAY, ...(all && OTHERS) };
const [run, model] = [join(out, 'run'), join(out, 'model')];

// Ctrl-C reaches the trainer too, which needs a moment to store its checkpoint.
process.on('SIGINT', () => {});
await mkdir(out, { recursive: true });
const dev = join(data, 'test/tatoeba-dev.tsv');
const corpus = join(out, 'rows.jsonl');
if (!existsSync(corpus)) {
  const files = Object.keys(corpora).map((name) => join(data, 'train', `${name}.tsv.gz`));
  const read = async (path: string): Promise<Row[]> =>
    (await readRowFiles([path])).map((row) => (path.endsWith('jec.tsv.gz') ? withStop(row) : row));
  const rows = (await Promise.all(files.map(read))).flat();
  await writeFile(`${corpus}.part`, writeRows(await withChinese(rows, files, dev, out), 'jsonl'));
  await rename(`${corpus}.part`, corpus);
}
const options = [
  ...unless(['--size', '--model'], '--size', all ? 'medium' : 'small'),
  ...unless(['--epochs', '--minutes'], '--epochs', '12'),
  ...unless(['--keep'], '--keep', 'average'),
  ...unless(['--dev'], '--dev', dev),
  ...(all ? ['--general', join(data, 'test/techdocs-dev.tsv')] : []),
];
console.log(yakugo('train', '--from', 'en,zh', '--to', 'ja', ...options, ...given, '--resume', '--out', run, corpus));

const folder = inFloat16(await readModelFolder(run));
await writeModelFolder(model, folder);
const scores = tablesAsMarkdown([await scoreTable(data, model)]);
const generated = (await readRowFiles([corpus])).filter((row) => generatedIn(row).length > 0).length;
await writeModelFolder(model, asBuiltIn(folder, { scores, credits: Object.values(corpora), generated }));
console.log(`${scores}\nIf it is better, it replaces public/models/starter: ${model}`);

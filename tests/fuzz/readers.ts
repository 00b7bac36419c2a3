// Feeds mutated files to the readers: `readers.ts SEED CASES`. It runs in a process of its own, which readers.test.ts
// ends if it hangs, so it prints each case's name before the case and its outcome after.
import { readFileSync, writeSync } from 'node:fs';
import { openDocument } from '../../src/core/documents/open-document.ts';
import { UserError } from '../../src/core/errors.ts';
import { readRows } from '../../src/core/formats/read-rows.ts';
import { writeTmx } from '../../src/core/formats/tmx.ts';
import { listPytorch } from '../../src/core/model/pytorch.ts';
import { packSafetensors, readSafetensors } from '../../src/core/model/safetensors.ts';
import { Random } from '../../src/core/random.ts';
import { SentencePiece } from '../../src/core/tokenizer/sentencepiece.ts';
import { marked } from '../support/marked.ts';
import { mutate } from './mutate.ts';

const MOST_KILOBYTES = 500_000;

const TMX = writeTmx([
  { ...marked({ en: 'We slept in a [yurt].', ja: '[ユルト]で寝た。' }), id: '1', doc: 'trip' },
  marked({ en: 'Tea & <b>cake</b>', zh: '茶' }),
]);
const XLIFF_1 = `<?xml version="1.0"?><xliff version="1.2"><file source-language="en" target-language="ja"><body>
<trans-unit id="1"><source>Press <g id="1">Start</g><x id="2"/>.</source><target state="final">押す。</target></trans-unit>
<group translate="yes"><trans-unit id="2"><source>One. Two.</source><seg-source><mrk mtype="seg" mid="1">One.</mrk>
<mrk mtype="seg" mid="2">Two.</mrk></seg-source><target><mrk mtype="seg" mid="1">一。</mrk></target></trans-unit></group>
<trans-unit id="3"><source>Stop</source><note>A button</note></trans-unit></body></file></xliff>`;
const XLIFF_2 = `<xliff version="2.0" srcLang="en" trgLang="ja"><file id="f"><unit id="1">
<segment state="final"><source>A <pc id="1">red</pc> box<ph id="2"/></source><target>赤い箱</target></segment>
<ignorable><source> </source></ignorable><segment><source>Open<cp hex="0001"/> it.</source></segment></unit></file></xliff>`;

const pytorch = (bytes) => readSafetensors(packSafetensors(listPytorch(bytes)));
const spm = (bytes) => new SentencePiece(bytes).encode('The ﬁrst  cat, 猫 <x> ｶﾞ 🐈');

function xml(name: string, text: string) {
  async function read(bytes) {
    await readRows(name, bytes);
    const document = await openDocument({ name, bytes }, { sources: ['en', 'zh'], target: 'ja' });
    await document.write(document.slots.map(() => ({ text: '訳', doubtful: true })));
  }
  return { name, original: Buffer.from(text), read };
}

const fixture = (name: string, read) => ({ name, original: readFileSync(`tests/fixtures/${name}`), read });

const TARGETS = [
  fixture('containers/tensors.safetensors', readSafetensors),
  fixture('containers/legacy.bin', pytorch),
  fixture('containers/zip.bin', pytorch),
  fixture('tokenizer/user-defined.spm', spm),
  fixture('tiny-marian/source.spm', spm),
  xml('memory.tmx', TMX),
  xml('one.xlf', XLIFF_1),
  xml('two.xlf', XLIFF_2),
];

/** A message that merely passes on a slip of the code is no clear error. */
function isClear(error): boolean {
  return error instanceof UserError && !/Cannot read prop|is not (a function|iterable)|call stack/.test(error.message);
}

const [seed, cases] = process.argv.slice(2).map(Number);
for (const { name, original, read } of TARGETS) {
  await read(original);
  for (let i = 0; i < cases; i++) {
    writeSync(1, `${name}\t${seed + i}\t`);
    let outcome = 'read';
    try {
      await read(mutate(original, new Random(seed + i)));
    } catch (error) {
      outcome = isClear(error) ? 'refused' : JSON.stringify(error.stack);
    }
    if (process.resourceUsage().maxRSS > MOST_KILOBYTES) throw new Error('Over the cap on memory.');
    writeSync(1, `${outcome}\n`);
  }
}

// The built command line, as a script would call it. `npm test` builds it first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, test, vi } from 'vitest';
import { sampleCorpus } from '../../src/core/training/sample-corpus.ts';

const folder = mkdtempSync(join(tmpdir(), 'yakugo-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TINY = resolve('tests/fixtures/tiny-marian');
const [CAT, BOX] = ['The cat sees a fish.', 'My sister washes the red box.'];
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

/** `line` is split at spaces, and TINY stands for the small model's path. */
function yakugo(line: string): Promise<{ status: unknown; out: string; errors: string }> {
  const words = line.split(' ').map((word) => (word === 'TINY' ? TINY : word));
  const options = { cwd: folder, env: { ...process.env, YAKUGO_CACHE: join(folder, 'cache') } };
  return new Promise((done) => {
    execFile(process.execPath, [resolve('dist/cli/yakugo.js'), ...words], options, (error, out, errors) =>
      done({ status: error ? error.code : 0, out, errors }),
    );
  });
}

async function output(line: string): Promise<string> {
  const { status, out, errors } = await yakugo(line);
  expect(status, errors).toBe(0);
  return out;
}

const marked = { en: 'The Zed sees a fish.', ja: '鯨は魚を見る。', terms: [{ en: [4, 7], ja: [0, 1] }] };
for (const [name, content] of Object.entries({
  'rows.txt': `${CAT}\r\n\r\n…\r\n${BOX}\r\n\r\n`,
  'rows.tsv': `en\tja\n${CAT}\t\n\t\n…\t\n${BOX}\t洗う\n\t猫\n\n`,
  'rows.jsonl': `{"en": "${CAT}"}\n\n{"en": "…"}\n{"en": "\\n${BOX}"}\n{"en": ""}\n`,
  'sheet.csv': `id,English,Japanese\r\n7,${CAT},\r\n8,"${BOX}",洗う\r\n`,
  'marked.jsonl': `${JSON.stringify(marked)}\n`,
  'blank.txt': '\n \n',
  'corpus.jsonl': sampleCorpus(200)
    .map(({ texts }) => JSON.stringify(texts))
    .join('\n'),
  'zed.txt': `${marked.en}\n`,
  'broken.jsonl': '{"en": "tea"}\n{\n',
  'french.tsv': 'fr\tja\nchat\t猫\n',
}))
  writeFileSync(join(folder, name), content);

test.concurrent.each(['txt', 'tsv', 'jsonl'])('translate prints a line for each row of a .%s file', async (ending) =>
  expect(await output(`translate --model TINY --device cpu rows.${ending}`)).toMatch(/^猫は.+\n\n…\n姉は.+\n\n$/),
);

test.concurrent('a file of blank lines comes back blank', async () =>
  expect(await output('translate --model TINY --device cpu blank.txt')).toBe('\n\n'));

test.concurrent('--json gives each row with the alternatives of its beam', async () => {
  const lines = (await output('translate --model TINY --device cpu --beam 3 --json rows.txt')).trimEnd().split('\n');
  const rows = lines.map((line) => JSON.parse(line));
  expect(rows.map(({ text }) => text.slice(0, 2))).toEqual(['猫は', '', '…', '姉は', '']);
  const alternatives = rows[0].sentences[0].alternatives.map(({ text }) => text);
  expect(alternatives[0]).toBe(rows[0].text);
  expect(new Set(alternatives).size).toBe(3);
});

test.concurrent('--raw keeps blank rows too', async () =>
  expect(await output('translate --model TINY --device cpu --raw rows.txt')).toMatch(/^猫は.+\n\n.+\n姉は.+\n\n$/));

test.concurrent('the built-in model fills in a file, in its own format', async () => {
  const { errors } = await yakugo('translate --device cpu --out filled.csv sheet.csv');
  expect(errors).toContain('Wrote filled.csv: 1 translated, 1 kept as they were.');
  expect(read('filled.csv')).toMatch(/^\uFEFFid,English,Japanese\r\n7,The cat.*,.*魚.*\r\n8,My sister.*,洗う\r\n$/);
});

test('a taught model translates from its folder and from its zip', async () => {
  const options = '--method masked --context 0 --epochs 60 --learning-rate 0.003';
  expect(await output(`teach --model TINY --device cpu ${options} --out taught marked.jsonl`)).toMatch(/^Zed → 鯨: /);
  expect(readdirSync(join(folder, 'taught'))).not.toContain('changes.safetensors');
  const example = JSON.parse(
    await output('export --model taught --out taught.zip --context 0 --examples marked.jsonl'),
  );
  expect(example.labels.filter((id) => id !== -100)).toContain(JSON.parse(read('taught/vocab.json'))['鯨']);
  const zip = unzipSync(readFileSync(join(folder, 'taught.zip')));
  expect(Buffer.from(zip['README.md']).toString()).toContain('method: masked');
  const outputs = ['taught', 'taught.zip'].map((model) => output(`translate --model ${model} --device cpu zed.txt`));
  const [fromFolder, fromZip] = await Promise.all(outputs);
  expect(fromFolder).toMatch(/^鯨/);
  expect(fromZip).toBe(fromFolder);
  const { errors } = await yakugo('teach --model TINY --device cpu --terms-of taught.zip --out again');
  expect(errors).toContain('taught.zip has no terms that were taught by the guarded method.');
});

test.concurrent('convert keeps marks through another format', async () => {
  writeFileSync(join(folder, 'marked.tmx'), await output('convert --format tmx marked.jsonl'));
  expect(JSON.parse(await output('convert marked.tmx'))).toMatchObject(marked);
});

test.concurrent("score gives sacreBLEU's figures", async () => {
  writeFileSync(join(folder, 'said.txt'), 'The cat sees a red fish.\n');
  writeFileSync(join(folder, 'meant.txt'), `${CAT}\n`);
  const { bleu, chrf } = JSON.parse(await output('score --lang en --ref meant.txt --json said.txt'));
  expect([bleu.toFixed(2), chrf.toFixed(2)]).toEqual(['48.89', '76.18']);
  writeFileSync(join(folder, 'meant.tsv'), `ja\ten\n猫は魚を見る。\t${CAT}\n`);
  expect(JSON.parse(await output('score --lang en --ref meant.tsv --json said.txt'))).toMatchObject({ bleu, chrf });
});

test.concurrent.each([
  ['translate --model none.zip rows.txt', 'There is no model folder none.zip.'],
  ['translate --model TINY --device cpu --from zh rows.txt', 'The model reads en, not zh.'],
  ['translate --model TINY --device cpu french.tsv', 'french.tsv has no text in en.'],
  ['translate --model TINY --device cpu --out ./zed.txt zed.txt', './zed.txt is being read.'],
  ['translate --model TINY --device cpu --out rows.xlsx rows.tsv', 'name it like rows.ja.tsv.'],
  ['teach --model TINY --out . marked.jsonl', '. holds files that are not an earlier result'],
  ['export --model TINY --examples marked.jsonl', 'These rows hold characters that the model lacks.'],
  ['tranlsate rows.txt', 'There is no command "tranlsate".'],
  ['experiment terms --bean 1 marked.jsonl', "unknown option '--bean' (Did you mean --beam?)"],
  ['train --out . rows.tsv', '. holds files that are not an earlier result'],
  ['train --filled rows.tsv --out trained rows.tsv', 'rows.tsv is being read.'],
  ['export --out zed.txt', 'zed.txt is not a folder.'],
  ['forget --model TINY --out . 鯨', '. holds files that are not an earlier result'],
  ['experiment mixes --out . rows.tsv', '. holds other files.'],
  ['convert broken.jsonl', 'broken.jsonl:2: It is not valid'],
  ['score --lang en --ref rows.txt zed.txt', '1 translation'],
])('%s fails with one line', async (line, message) => {
  const { status, out, errors } = await yakugo(line);
  expect({ status, out }).toEqual({ status: 1, out: '' });
  expect(errors).toMatch(/^yakugo: .+\n$/);
  expect(errors).toContain(message);
});

test('Ctrl-C leaves a checkpoint that --resume alone takes, and --out keeps what is not its own', async () => {
  const train = 'train --device cpu --out trained corpus.jsonl';
  // A run that fails at once leaves no checkpoint in the way of the next.
  expect((await yakugo(`${train} --model TINY --max-length 2`)).errors).toContain('more than 2 tokens');
  const words = `${train} --from en,zh --epochs 4`.split(' ');
  const child = spawn(process.execPath, [resolve('dist/cli/yakugo.js'), ...words, '--model', TINY], { cwd: folder });
  const checkpoint = join(folder, 'trained/yakugo-checkpoint/checkpoint.safetensors');
  await vi.waitUntil(() => existsSync(checkpoint), { timeout: 60_000, interval: 10 });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect((await yakugo(train)).errors).toContain('Add --resume');

  const notes = join(folder, 'trained/notes');
  mkdirSync(notes);
  expect((await yakugo(`${train} --resume`)).errors).toContain('not an earlier result');
  rmSync(notes, { recursive: true });
  expect(await output(`${train} --resume`)).toMatch(/4\.0 epochs[^]*en\+zh: chrF/);
  expect(JSON.parse(read('trained/yakugo.json'))).toMatchObject({ sources: ['en', 'zh'], mix: 'tagged-overlap' });
  expect(existsSync(checkpoint)).toBe(false);
  expect(await output(`${train} --resume`)).toContain('has finished');
  expect((await yakugo(`${train} --resume --epochs 5`)).errors).toContain('finished model of another run');
});

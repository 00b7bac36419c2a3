import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { readLines, readRowFiles } from '../../../src/cli/row-files.ts';

const folder = await mkdtemp(join(tmpdir(), 'yakugo-'));
afterAll(() => rm(folder, { recursive: true }));

async function save(name: string, content: string | Uint8Array): Promise<string> {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ['a \n\n猫\n', ['a ', '', '猫']],
  [Buffer.from('\ufeffa\r\n\r\n猫\r\n\r\n', 'utf16le'), ['a', '', '猫', '']],
  ['\ufeffa\rb', ['a', 'b']],
  ['', []],
])('lines are read as they stand (%#)', async (content, lines) => {
  expect(await readLines(await save('lines.txt', content))).toEqual(lines);
});

test('a refused line, a missing file or an unknown language stops the command', async () => {
  await expect(readRowFiles([await save('a.jsonl', '{"en": "a"}\n{')])).rejects.toThrow(/a.jsonl:2: It is not valid/);
  await expect(readRowFiles([join(folder, 'none.tsv')])).rejects.toThrow('there is no such file');
  await expect(readRowFiles([await save('a.tsv', 'cat\tchat')])).rejects.toThrow('--columns');
});

test("an archive's notes are left out with a warning", async () => {
  const warn = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const archive = zipSync({ 'a.tsv': Buffer.from('en\ncat'), 'notes.txt': Buffer.from('Checked on Monday.') });
  expect(await readRowFiles([await save('a.zip', archive)])).toEqual([{ texts: { en: 'cat' }, terms: [] }]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching('Left out: .*notes.txt')]]);
});

import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkOutputFolder, writeModelFolder } from '../../../src/cli/model-folders.ts';

const root = mkdtempSync(join(tmpdir(), 'yakugo-'));
afterAll(() => rmSync(root, { recursive: true }));

function linkedFolder(name: string, files: string[]): [folder: string, link: string] {
  const [folder, link] = [join(root, name), join(root, `${name}-link`)];
  mkdirSync(folder);
  for (const file of files) writeFileSync(join(folder, file), '');
  symlinkSync(folder, link, 'junction');
  return [folder, link];
}

test('the model that a run starts from is refused as --out under any name', async () => {
  const [folder, link] = linkedFolder('parent', []);
  await expect(checkOutputFolder(folder, link)).rejects.toThrow('the model itself');
});

test('writing replaces model files alone, and keeps the folder and the link to it', async () => {
  const [folder, link] = linkedFolder('result', ['terms.json', 'config.json', 'notes.txt']);
  const { ino } = statSync(folder);
  await writeModelFolder(link, new Map([['config.json', Buffer.from('{}')]]));
  expect(readdirSync(folder).sort()).toEqual(['config.json', 'notes.txt']);
  expect(statSync(join(folder, 'config.json')).size).toBe(2);
  expect([statSync(folder).ino, lstatSync(link).isSymbolicLink()]).toEqual([ino, true]);
});

test('a write that fails leaves the earlier result whole', async () => {
  const [folder] = linkedFolder('earlier', ['config.json']);
  await expect(writeModelFolder(folder, new Map([['no/such/folder', Buffer.from('')]]))).rejects.toThrow('ENOENT');
  expect(readdirSync(folder)).toEqual(['config.json']);
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRows } from '../../../src/core/formats/read-rows.ts';
import { en } from '../../../src/ui/messages/en.ts';
import { ja } from '../../../src/ui/messages/ja.ts';
import { PHRASES, SLOT } from '../../../src/ui/messages/phrases.ts';
import { zh } from '../../../src/ui/messages/zh.ts';

function texts(value: unknown, path = ''): [string, string][] {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value as object).flatMap(([key, inner]) => texts(inner, `${path}.${key}`));
}

test.each([
  ['Japanese', ja],
  ['Chinese', zh],
])('%s has as many items in each list as English, and no English sentence', (_, catalogue) => {
  const own = new Map(texts(catalogue));
  expect([...own.keys()].sort()).toEqual(
    texts(en)
      .map(([path]) => path)
      .sort(),
  );
  expect([...own].filter(([, text]) => /[a-z]+ [a-z]+/.test(text))).toEqual([]);
});

test('every phrase is still worded so in the source', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.includes('messages'))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('\n');
  // A message may be put together from sentences that stand apart.
  const pieces = PHRASES.flatMap(([english]) => english.split(SLOT).flatMap((part) => part.split('. ')));
  expect(pieces.filter((piece) => !source.includes(piece.replace(/^[ .]+|[ .]+$/g, '')))).toEqual([]);
});

test('each phrase is found, and keeps all its values', () => {
  for (const [english, ...translations] of PHRASES) {
    let slots = 0;
    const message = english.replaceAll(SLOT, () => `<${++slots}>`);
    const expected = translations.map((text) => text.replaceAll(/\{(\d)\}/g, '<$1>'));
    expect([ja.phrase(message), zh.phrase(message)]).toEqual(expected);
    for (const text of expected) expect(new Set(text.match(/<\d>/g)).size, english).toBe(slots);
  }
});

test("a job's own error is translated with the file's name intact, and an unknown one is left", async () => {
  const bytes = new TextEncoder().encode('<tmx><body></tmx>');
  const message = await readRows('System $& {1}.tmx', bytes).catch((error) => error.message);
  expect(ja.phrase(message)).toMatch(/^System \$& \{1\}\.tmx の 1 行目：XML の形式が正しくありません/);
  expect(zh.phrase('Nobody wrote this.')).toBe('Nobody wrote this.');
});

import { expect, test } from 'vitest';
import { EN_CARRIERS } from '../../../src/core/carriers/en.ts';
import { JA_CARRIERS } from '../../../src/core/carriers/ja.ts';
import { ZH_CARRIERS } from '../../../src/core/carriers/zh.ts';

test.each([
  ['English', EN_CARRIERS, 'plns'],
  ['Chinese', ZH_CARRIERS, 'pln'],
  ['Japanese', JA_CARRIERS, 'pln'],
])('%s carriers are distinct, and each has well-formed slots', (_, carriers, kinds) => {
  const lines = carriers.split('\n').filter((line) => line);
  const wellFormed = new RegExp(`^([^{}]*\\{[${kinds}]:[^{}:]+\\})+[^{}]+$`);
  expect(lines.filter((line) => !wellFormed.test(line))).toEqual([]);
  expect(new Set(lines).size).toBe(lines.length);
  for (const kind of kinds) expect(lines.filter((line) => line.includes(`{${kind}:`)).length).toBeGreaterThan(30);
});

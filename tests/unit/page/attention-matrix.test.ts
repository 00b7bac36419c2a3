import { expect, test } from 'vitest';
import { type Inspection, matrixOf, partsOf } from '../../../src/features/attention/matrix.ts';

const special = (piece: string) => ({ id: 0, piece, start: 0, end: 0 });

const inspection: Inspection = {
  sources: { de: 'Hund' },
  target: 'ja',
  maps: {
    heads: { encoder: 1, decoder: 2 },
    source: [special('<DE2JA>'), { id: 1, piece: '▁Hund', start: 0, end: 4, language: 'de' }, special('</s>')],
    output: '犬',
    target: [{ id: 2, piece: '犬', start: 0, end: 1 }, special('</s>')],
    encoder: [new Float32Array(9)],
    decoder: [Float32Array.of(1, 0, 0.5, 0.5, 1, 0, 0, 1)],
    cross: [Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1)],
  },
};

test('the decoder looks back at its output one step late, and heads are averaged', () => {
  const { rows, columns, weights } = matrixOf(inspection, { kind: 'decoder', layer: 0, head: 'mean' }, 'start');
  expect(rows.map(({ label }) => label)).toEqual(['犬', '</s>']);
  expect(columns.map(({ label }) => label)).toEqual(['start', '犬']);
  expect([...weights]).toEqual([1, 0, 0.25, 0.75]);
});

test('cross-attention has the input for columns, with its tags outside any part', () => {
  const { columns, weights } = matrixOf(inspection, { kind: 'cross', layer: 0, head: 1 }, 'start');
  expect(columns.map(({ label }) => label)).toEqual(['<DE2JA>', 'Hund', '</s>']);
  expect(partsOf(columns)).toEqual([{ language: 'de', start: 1, end: 2 }]);
  expect([...weights]).toEqual([0, 0, 1, 0, 0, 1]);
});

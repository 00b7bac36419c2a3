import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { areComparable, axesOf } from '../../../src/core/attention/axes.ts';
import { csvOf, matrixTable } from '../../../src/core/attention/csv.ts';
import { crop, difference, matrixOf, rowOf, thumbnail } from '../../../src/core/attention/matrix.ts';
import { languageShares, rankHeads } from '../../../src/core/attention/measures.ts';
import { partsOf } from '../../../src/core/attention/units.ts';

const special = (piece) => ({ id: 0, piece, start: 0, end: 0, taught: false });
const tokens = (language, ...all) =>
  all.map(([piece, start, end, taught = false]) => ({ id: 1, piece, start, end, language, taught }));

/** Each head is a function from a query and a key to a score, and a row is its scores over their sum. */
function inspect({ source, sources, target, output, marks = [] }, ...layers) {
  const weights = (queries, keys, causal) =>
    layers.map((heads) =>
      Float32Array.from(
        heads.flatMap((score) =>
          queries.flatMap((_, query) => {
            const row = keys.map((_, key) => (causal && key > query ? 0 : score(query, key)));
            return row.map((value) => value / row.reduce((a, b) => a + b));
          }),
        ),
      ),
    );
  const heads = { encoder: layers[0].length, decoder: layers[0].length };
  const [encoder, decoder, cross] = [weights(source, source), weights(target, target, true), weights(target, source)];
  return { marks, maps: { heads, sources, source, language: 'ja', output, target, encoder, decoder, cross } };
}

const ZH = tokens('zh', ['▁', 0, 0], ['<0xE7>', 0, 1], ['<0x8C>', 0, 1], ['<0xAB>', 0, 1], ['。', 1, 2]);
const promptOf = (english) => [
  special('<ENZH2JA>'),
  ...tokens('en', ...english),
  special('<CONCAT>'),
  ...ZH,
  special('</s>'),
];
const BASE = {
  sources: { en: '😀 zorps.', zh: '猫。' },
  source: promptOf([
    ['▁😀', 0, 1],
    ['▁zo', 1, 4],
    ['rp', 4, 6],
    ['s', 6, 7],
    ['.', 7, 8],
  ]),
  output: '沖縄へ',
  target: [...tokens('ja', ['沖', 0, 1], ['縄', 1, 2], ['へ', 2, 3]), special('</s>')],
};
const TAUGHT = {
  ...BASE,
  source: promptOf([
    ['▁😀', 0, 1],
    ['▁zorps', 2, 7, true],
    ['s', 7, 7],
    ['.', 7, 8],
  ]),
  target: [...tokens('ja', ['▁', 0, 0], ['沖縄', 0, 2, true], ['へ', 2, 3]), special('</s>')],
};
const even = () => 1;
const only = (wanted) => (_, key) => (key === wanted ? 1 : 1e-12);

function view(versions, kind, display = {}, heads = {}) {
  return axesOf(versions, kind, display).map((axes, which) =>
    matrixOf(versions[which].maps, axes, { kind, layer: 0, head: 0, ...heads }),
  );
}
const labels = (units) => units.map(({ label }) => label).join(' ');
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

describe('one model', () => {
  test('tokens keep their exact weights, and a byte shows as its character', () => {
    const inspection = inspect(BASE, [even, (query, key) => 1 + query * key]);
    const [{ columns, weights }] = view([inspection], 'encoder', {}, { head: 1 });
    expect(labels(columns)).toBe('<ENZH2JA> 😀 zo rp s . <CONCAT> ▁ 猫 猫 猫 。 </s>');
    expect(partsOf(columns)).toEqual([
      { key: 'en', range: [1, 6] },
      { key: 'zh', range: [7, 12] },
    ]);
    expect(weights).toEqual(inspection.maps.encoder[0].slice(13 * 13));
  });

  test('the mean is over heads, layers or both', () => {
    const inspection = inspect(BASE, [only(0), only(1)], [only(2), only(3)]);
    const first = (heads) => [...rowOf(view([inspection], 'cross', {}, heads)[0], 0)].slice(0, 4);
    expect(first({ layer: 1, head: 'mean' })).toEqual(near(0, 0, 0.5, 0.5));
    expect(first({ layer: 'mean', head: 1 })).toEqual(near(0, 0.5, 0, 0.5));
    expect(first({ layer: 'mean', head: 'mean' })).toEqual(near(0.25, 0.25, 0.25, 0.25));
  });

  test('a word gets the sum of its pieces, and gives their mean', () => {
    const [matrix] = view([inspect(BASE, [(query, key) => only(query + 1)(query, key)])], 'encoder', { words: true });
    expect(labels(matrix.rows)).toBe('<ENZH2JA> 😀 zorps . <CONCAT> 猫 。 </s>');
    expect([...rowOf(matrix, 2)]).toEqual(near(0, 0, 2 / 3, 1 / 3, 0, 0, 0, 0));
  });

  test('hidden columns give their weight to the rest, and a block keeps its weights', () => {
    const display = { words: true, hideSpecial: true, hidePunctuation: true };
    const [matrix] = view([inspect(BASE, [even])], 'encoder', display);
    expect(labels(matrix.columns)).toBe('😀 zorps 猫');
    expect([...rowOf(matrix, 1)]).toEqual(near(1 / 8, 3 / 8, 4 / 8));
    expect([...crop(matrix, { rows: [1, 2], columns: [1, 3] }).weights]).toEqual(near(3 / 8, 4 / 8));
  });

  test('the decoder looks back one step late, and its first row is empty without the start token', () => {
    const versions = [inspect(BASE, [even])];
    const [words] = view(versions, 'decoder', { words: true });
    expect([labels(words.rows), labels(words.columns)]).toEqual(['沖縄 へ </s>', '<s> 沖縄 へ']);
    expect([...words.weights]).toEqual(near(0.75, 0.25, 0, 1 / 3, 2 / 3, 0, 0.25, 0.5, 0.25));
    expect([...view(versions, 'decoder', { hideSpecial: true })[0].weights]).toEqual(
      near(0, 0, 0, 1, 0, 0, 0.5, 0.5, 0),
    );
  });

  test('a mark takes in each token that it touches, and not the space before the next', () => {
    const marks = [
      { language: 'en', span: [0, 2] },
      { language: 'ja', span: [1, 3] },
    ];
    const [{ rows, columns }] = view([inspect({ ...BASE, marks }, [even])], 'cross');
    expect([rows, columns].map((units) => labels(units.filter(({ marked }) => marked)))).toEqual(['縄 へ', '😀']);
  });

  test('a thumbnail keeps a thin peak of either sign', () => {
    const [matrix] = view([inspect(BASE, [even])], 'encoder');
    const weights = new Float32Array(13 * 13).fill(0.01).with(0, -0.5).with(168, 1);
    expect([...thumbnail({ ...matrix, weights }, 2).weights]).toEqual(near(-0.5, 0.01, 0.01, 1));
  });
});

describe('languages', () => {
  test('heads are ranked by weight on the other language’s words, not on its full stop', () => {
    const across = (query, key) => only(query < 6 ? 8 : 2)(query, key);
    const ranking = rankHeads(inspect(BASE, [only(11), only(2)], [across, even]));
    expect(ranking.map(({ layer, head }) => `${layer}.${head}`)).toEqual(['1.0', '0.1', '1.1', '0.0']);
    // Four English tokens of words, and three Chinese.
    expect(ranking.map(({ share }) => share)).toEqual(near(1, 3 / 7, (4 * 3 + 3 * 4) / 13 / 7, 0));
    expect(rankHeads(inspect({ ...BASE, source: BASE.source.slice(0, 6) }, [even]))).toEqual([]);
  });

  test('each output word’s attention is shared among the sources and the rest', () => {
    const [words] = languageShares([inspect(BASE, [(query, key) => only([2, 9, 11, 0][query])(query, key)])], {
      layer: 0,
      head: 0,
    });
    expect(words.map(({ word, shares }) => [word.label, ...shares])).toEqual([
      ['沖縄', ...near(0.5, 0.5, 0)],
      ['へ', ...near(0, 0, 1)],
    ]);
  });
});

describe('two versions', () => {
  test('a taught piece stands against the pieces that it replaced', () => {
    const versions = [inspect(TAUGHT, [only(2)]), inspect(BASE, [even])];
    const [after, before] = view(versions, 'cross');
    for (const { rows, columns } of [after, before]) {
      expect([labels(rows), labels(columns)]).toEqual(['沖縄 へ </s>', '<ENZH2JA> 😀 zorps . <CONCAT> 猫 。 </s>']);
      expect(labels([...rows, ...columns].filter(({ marked }) => marked))).toBe('沖縄 zorps');
    }
    expect([...rowOf(difference(after, before), 0)]).toEqual(
      near(...[-1, -1, 10, -1, -1, -4, -1, -1].map((n) => n / 13)),
    );
  });

  test('tags that only one has are left out of both', () => {
    const untagged = inspect({ ...BASE, source: BASE.source.slice(1) }, [even]);
    const [after, before] = view([inspect(BASE, [even]), untagged], 'encoder');
    expect(labels(before.columns)).toBe('😀 zo rp s . 猫 。');
    expect([...after.weights]).toEqual(near(...before.weights));
  });

  test('other heads or other languages cannot be compared', () => {
    const others = [
      inspect(TAUGHT, [even]),
      inspect(BASE, [even, even]),
      inspect({ ...BASE, source: BASE.source.slice(0, 6) }, [even]),
    ];
    expect(others.map((other) => areComparable([inspect(BASE, [even]), other]))).toEqual([true, false, false]);
  });
});

test('in CSV a label is never a formula, and a negative weight stays a number', () => {
  const units = ['=1+1', '"猫",'].map((label) => ({ label }));
  const matrix = { rows: units, columns: units, weights: Float32Array.of(-0.1, 1, 0, 1e-9) };
  const csv = csvOf(matrixTable(['Version'], [{ keys: ['@me'], matrix }]));
  expect(csv[0]).toBe('\uFEFF');
  expect(Papa.parse(csv.trimEnd()).data).toEqual([
    ['Version', '', "'=1+1", '"猫",'],
    ["'@me", "'=1+1", '-0.1', '1'],
    ["'@me", '"猫",', '0', '1e-9'],
  ]);
});

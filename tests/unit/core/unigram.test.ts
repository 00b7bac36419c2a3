import { expect, test } from 'vitest';
import { SentencePiece } from '../../../src/core/tokenizer/sentencepiece.ts';
import { Lattice, PieceTrie } from '../../../src/core/tokenizer/training/lattice.ts';
import { learnPieces, spmFileOf } from '../../../src/core/tokenizer/training/unigram.ts';
import { sampleCorpus } from '../../../src/core/training/sample-corpus.ts';

const texts = sampleCorpus(600).flatMap((row) => Object.values(row.texts));
const split = (pieces, text) => new SentencePiece(spmFileOf(pieces)).encode(text).map(({ piece }) => piece);

test('expected counts weigh each spelling by its probability', () => {
  const pieces = [[0], [1], [0, 1]].map((characters) => ({ characters }));
  const lattice = new Lattice([{ characters: [0, 1], count: 10 }], new PieceTrie(pieces, 2));
  // a·b has 0.5 · 0.2 = 0.1 and ab has 0.3, so a quarter of the ten are spelled apart.
  const counts = lattice.expectedCounts(Float64Array.of(0.5, 0.2, 0.3));
  expect([...counts].map((count) => count.toFixed(6))).toEqual(['2.500000', '2.500000', '7.500000']);
});

test('the words of a corpus become its pieces, and the rest is spelled in bytes', async () => {
  const pieces = await learnPieces(texts, { size: 320 });
  expect(pieces).toHaveLength(320);
  expect(pieces.reduce((sum, { score }) => sum + Math.exp(score), 0)).toBeCloseTo(1, 6);
  expect(split(pieces, 'My sister bought a bicycle.')).toEqual(['▁My', '▁sister', '▁bought', '▁a', '▁bicycle', '.']);
  expect(split(pieces, 'é')).toEqual(['▁', '<0xC3>', '<0xA9>']);
});

test('a vocabulary of characters has no longer piece', async () => {
  const pieces = await learnPieces(texts, { size: 320, characters: true });
  expect(split(pieces, '姉は家で')).toEqual(['▁', '姉', 'は', '家', 'で']);
});

test('a new file normalises every character as NFKC does', () => {
  const spm = new SentencePiece(spmFileOf([]));
  const characters = Array.from({ length: 0x10000 }, (_, point) => String.fromCharCode(point)).filter(
    (character) => /[\p{L}\p{N}\p{P}]/u.test(character) && !character.normalize('NFKC').includes(' '),
  );
  const wrong = [...characters, 'ｶﾞｷﾞ', 'がé한'.normalize('NFD')].filter(
    (text) => spm.normalize(text) !== `▁${text.normalize('NFKC')}`,
  );
  expect(wrong).toEqual([]);
  expect(spm.normalize('\ufeff a\t\u3000b\u0007\n')).toBe('▁a▁b');
});

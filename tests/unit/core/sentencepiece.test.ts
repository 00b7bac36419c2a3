import { describe, expect, test } from 'vitest';
import { UserError } from '../../../src/core/errors.ts';
import { readFile } from '../../../src/core/model/folder.ts';
import { appendPieces, dropLastPieces, SentencePiece } from '../../../src/core/tokenizer/sentencepiece.ts';
import { fixture, jsonFixture, starterFolder } from './fixtures.ts';

type Case = { text: string; normalized: string; pieces: [string, number, number][] };

const starterFile = readFile(starterFolder, 'source.spm');
const starter = new SentencePiece(starterFile);
const smallFile = fixture('tokenizer/user-defined.spm');
const split = (spm: SentencePiece, text: string, continues = false) =>
  spm.encode(text, { continues }).map(({ piece, start, end }) => [piece, start, end]);

test.each(Object.entries(jsonFixture<Record<string, Case[]>>('tokenizer/sentencepiece.json')))(
  "pieces, offsets and normalisation equal SentencePiece's: %s",
  (name, cases) => {
    const spm = name === 'starter' ? starter : new SentencePiece(fixture(`tokenizer/${name}.spm`));
    expect(cases.map(({ text }) => ({ text, normalized: spm.normalize(text), pieces: split(spm, text) }))).toEqual(
      cases,
    );
  },
);

test('a text too long for float32 to sum is still split like its sentences', () => {
  const pieces = (text: string) => starter.encode(text).map(({ piece }) => piece);
  const sentence = 'The harbour board reopened 運河 on Saturday. ';
  expect(pieces(sentence.repeat(3000)).join(' ')).toBe(Array(3000).fill(pieces(sentence).join(' ')).join(' '));
});

test('half a surrogate pair counts as one code point', () => {
  expect(split(starter, 'the \ud83d cat').at(-1)?.[2]).toBe(9);
});

test('a fragment gets no dummy prefix and keeps a leading space', () => {
  expect(split(starter, 'は', true)).toEqual([['は', 0, 1]]);
  expect(split(starter, '  the ', true)).toEqual([['▁the', 0, 5]]);
  expect(split(starter, ' ', true)).toEqual([['▁', 0, 1]]);
  expect(split(starter, '', true)).toEqual([]);
});

test('score knows only the pieces that a text can match', () => {
  expect(starter.score('▁the')).toBeGreaterThan(starter.score('q') ?? 0);
  for (const piece of ['', '▁Zorblat', '</s>', '<0x41>']) expect(starter.score(piece)).toBeUndefined();
});

describe('editing the file', () => {
  const added = [
    { piece: '▁Zorblat', score: -3.5 },
    { piece: '𠮷田', score: -2 },
  ];
  const extended = appendPieces(starterFile, added);

  test('appended pieces are used, with the normalisation kept', () => {
    const spm = new SentencePiece(extended);
    expect(split(spm, 'Ｚorblat𠮷田')).toEqual([
      ['▁Zorblat', 0, 7],
      ['𠮷田', 7, 9],
    ]);
    expect(spm.score('▁Zorblat')).toBe(-3.5);
  });

  test('dropping them restores the file byte for byte', () => {
    expect(Buffer.compare(dropLastPieces(extended, 2), starterFile)).toBe(0);
    expect(Buffer.compare(dropLastPieces(extended, 1), appendPieces(starterFile, added.slice(0, 1)))).toBe(0);
    expect(Buffer.compare(dropLastPieces(extended, 0), extended)).toBe(0);
  });

  test('an edit that SentencePiece could not load is refused', () => {
    expect(() => appendPieces(extended, added)).toThrow(/already in the model/);
    expect(() => appendPieces(smallFile, [{ piece: '', score: 0 }])).toThrow(RangeError);
    expect(() => dropLastPieces(smallFile, 1000)).toThrow(RangeError);
  });
});

describe('a broken file', () => {
  test('cut short anywhere', () => {
    for (let length = 0; length < smallFile.length; length++) {
      expect(() => new SentencePiece(smallFile.subarray(0, length)), `${length} bytes`).toThrow(UserError);
    }
  });

  test.each(['<!doctype html><title>Not found</title>', 'version https://git-lfs.github.com/spec/v1\n'])(
    '%j',
    (text) => {
      expect(() => new SentencePiece(new TextEncoder().encode(text))).toThrow(UserError);
    },
  );

  test('a BPE model', () => {
    // A second trainer record, with model_type = 2, overrides the first.
    expect(() => new SentencePiece(Uint8Array.of(...smallFile, 0x12, 2, 0x18, 2))).toThrow(/not a unigram/);
  });
});

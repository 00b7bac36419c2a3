// SentencePiece's normalisation, keeping track of where each byte of the result came from.
import { ByteTrie } from './byte-trie.ts';
import { CharacterMap } from './character-map.ts';
import { PIECE_TYPE, type SpmFile } from './spm-file.ts';
import { characterLength } from './utf8.ts';

/** How pieces spell a space. */
export const WORD_START = '▁';

export interface Normalized {
  readonly utf8: Uint8Array;
  /** For each byte, and for the end, the code point of the original text at which its rule began to match. */
  readonly origins: readonly number[];
}

const SPACE = 0x20;
const encoder = new TextEncoder();

export class Normalizer {
  private readonly file: SpmFile;
  private readonly rules: CharacterMap;
  /** User-defined pieces pass through unchanged. */
  private readonly verbatim: ByteTrie;
  private readonly space: Uint8Array;

  constructor(file: SpmFile) {
    this.file = file;
    this.rules = new CharacterMap(file.characterMap);
    this.verbatim = new ByteTrie(file.pieces.filter(({ type }) => type === PIECE_TYPE.userDefined).map((p) => p.utf8));
    this.space = encoder.encode(file.escapeWhitespaces ? WORD_START : ' ');
  }

  /** A text that `continues` a sentence gets no dummy space, and keeps a space that it begins with. */
  normalize(text: string, continues: boolean): Normalized {
    const { addDummyPrefix, removeExtraWhitespaces: collapse, whitespaceAsSuffix } = this.file;
    const { space } = this;
    const input = encoder.encode(text);
    const output: number[] = [];
    const origins: number[] = [];
    let point = 0;
    const write = (byte: number): void => {
      output.push(byte);
      origins.push(point);
    };

    const dummy = addDummyPrefix && !continues;
    let begun = continues;
    let afterSpace = collapse && !continues;
    for (let at = 0; at < input.length;) {
      const verbatim = this.verbatim.longestMatch(input, at);
      const rule = verbatim ? undefined : this.rules.match(input, at);
      const next = at + (rule?.length ?? (verbatim || characterLength(input[at])));
      const source = rule?.utf8 ?? input;
      const end = rule ? source.length : next;
      let from = rule ? 0 : at;

      if (!begun && !(collapse && end - from === 1 && source[from] === SPACE)) {
        begun = true;
        if (dummy && !whitespaceAsSuffix) space.forEach(write);
      }
      if (afterSpace) while (from < end && source[from] === SPACE) from++;
      if (from < end) afterSpace = collapse && source[end - 1] === SPACE;
      for (; from < end; from++) {
        if (source[from] === SPACE) space.forEach(write);
        else write(source[from]);
      }
      for (; at < next; at++) if ((input[at] & 0xc0) !== 0x80) point++;
    }

    if (collapse) {
      const kept = continues ? space.length : 0;
      let last = output.length - space.length;
      for (; last >= kept && space.every((byte, index) => output[last + index] === byte); last -= space.length) {
        point = origins[last];
        output.length = origins.length = last;
      }
    }
    if (begun && dummy && whitespaceAsSuffix) space.forEach(write);
    origins.push(point);
    return { utf8: new Uint8Array(output), origins };
  }
}

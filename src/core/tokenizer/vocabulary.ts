// One side of a Marian tokenizer: SentencePiece splits the text, and vocab.json numbers the pieces.
import { UserError } from '../errors.ts';
import { WORD_START } from './normalizer.ts';
import type { EncodeOptions, Piece, SentencePiece } from './sentencepiece.ts';
import type { Token } from './token.ts';
import { byteOfPiece, decodeBytes } from './utf8.ts';

export interface VocabularySettings {
  readonly unknown: string;
  /** `</s>`, `<unk>`, `<pad>` and tags: never read from a text, and never written to one. */
  readonly special: ReadonlySet<string>;
  /** Transformers' `clean_up_tokenization_spaces`. */
  readonly cleanUpSpaces: boolean;
}

/** Tells a model with several targets which one to write, as in `>>cmn_Hans<<`. */
export const LANGUAGE_TOKEN = /^>>([\w-]+)<</;

/** What Transformers' clean-up replaces, in its order. Each loses its spaces. */
const SPACED_ENDINGS = [' .', ' ?', ' !', ' ,', " ' ", " n't", " 'm", " 's", " 've", " 're"];

export class Vocabulary {
  readonly spm: SentencePiece;
  readonly size: number;
  readonly unknownId: number;
  /** The `>>xxx<<` tokens that it has. */
  readonly languageTokens: readonly string[];
  private readonly ids: ReadonlyMap<string, number>;
  private readonly pieces: string[] = [];
  private readonly settings: VocabularySettings;

  constructor(spm: SentencePiece, ids: ReadonlyMap<string, number>, settings: VocabularySettings) {
    this.spm = spm;
    this.ids = ids;
    this.settings = settings;
    for (const [piece, id] of ids) this.pieces[id] = piece;
    this.size = this.pieces.length;
    this.unknownId = this.tag(settings.unknown).id;
    this.languageTokens = [...ids.keys()].filter((piece) => LANGUAGE_TOKEN.test(piece));
  }

  id(piece: string): number | undefined {
    return this.ids.get(piece);
  }

  piece(id: number): string {
    return this.pieces[id] ?? this.settings.unknown;
  }

  /** A token that stands for no text, such as `</s>`, and that the model cannot do without. */
  tag(piece: string): Token {
    const id = this.id(piece);
    if (id === undefined) throw new UserError(`The model's vocabulary has no ${piece}.`);
    return { id, piece, start: 0, end: 0 };
  }

  /** The text's tokens, without `</s>`. A piece that vocab.json lacks keeps its text and gets the unknown id. */
  encode(text: string, options: EncodeOptions = {}): Token[] {
    const tokens: Token[] = [];
    const add = (piece: string, start: number, end: number): void => {
      tokens.push({ id: this.id(piece) ?? this.unknownId, piece, start, end });
    };
    const code = options.continues ? '' : (LANGUAGE_TOKEN.exec(text)?.[0] ?? '');
    if (code) add(code, 0, code.length);
    const pieces = this.spm.encode(text.slice(code.length), options);
    pieces.forEach(({ piece, start }, index) => {
      const end = endOfCharacter(pieces, index);
      // Some .spm files list tags as pieces. Typed by a user they are text, and go in a character at a time.
      const parts = this.settings.special.has(piece) ? this.spell(piece) : [piece];
      for (const part of parts) add(part, code.length + start, code.length + end);
    });
    return tokens;
  }

  /** As Transformers' `decode` with `skip_special_tokens`. */
  decode(ids: Iterable<number>): string {
    return this.decodePieces(Array.from(ids, (id) => this.piece(id)));
  }

  /** The same from piece texts, which need not be in the vocabulary. */
  decodePieces(pieces: readonly string[]): string {
    let text = '';
    let bytes: number[] = [];
    for (const piece of pieces) {
      if (this.settings.special.has(piece)) continue;
      const byte = byteOfPiece(piece);
      if (byte === undefined) {
        text += decodeBytes(bytes) + piece;
        bytes = [];
      } else {
        bytes.push(byte);
      }
    }
    text = (text + decodeBytes(bytes)).replaceAll(WORD_START, ' ').trim();
    if (!this.settings.cleanUpSpaces) return text;
    return SPACED_ENDINGS.reduce((cleaned, ending) => cleaned.replaceAll(ending, ending.trim()), text);
  }

  private spell(text: string): string[] {
    return Array.from(text).flatMap((character) => this.spm.encode(character, { continues: true }).map((p) => p.piece));
  }
}

/**
 * SentencePiece gives a character's range to the last of its pieces alone, but a mark on the character must reach
 * them all. Only the dummy prefix stands for nothing, and stays empty.
 */
function endOfCharacter(pieces: readonly Piece[], index: number): number {
  const { piece, start } = pieces[index];
  if (index === 0 && piece === WORD_START) return pieces[0].end;
  let last = index;
  while (pieces[last].end === start && last + 1 < pieces.length) last++;
  return pieces[last].end;
}

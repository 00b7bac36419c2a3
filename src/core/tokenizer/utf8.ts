// UTF-8 at the level of single bytes, which SentencePiece's search and its byte fallback work on.
import { BYTE_PIECES, pieceText } from './spm-file.ts';

/** How many bytes the character that starts with this one has. */
export function characterLength(lead: number): number {
  if (lead < 0xc0) return 1;
  if (lead < 0xe0) return 2;
  return lead < 0xf0 ? 3 : 4;
}

export function bytePiece(byte: number): string {
  return BYTE_PIECES[byte];
}

/** The byte that a piece such as `<0xE7>` stands for. */
export function byteOfPiece(piece: string): number | undefined {
  return /^<0x[0-9A-F]{2}>$/.test(piece) ? Number(piece.slice(1, -1)) : undefined;
}

/** As SentencePiece decodes: one U+FFFD for each stray byte, where TextDecoder gives one for a whole cut character. */
export function decodeBytes(bytes: readonly number[]): string {
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const length = characterLength(bytes[at]);
    const sequence = bytes.slice(at, at + length);
    const character = pieceText(Uint8Array.from(sequence));
    const valid = new TextEncoder().encode(character).join() === sequence.join();
    text += valid ? character : '\ufffd';
    at += valid ? length : 1;
  }
  return text;
}

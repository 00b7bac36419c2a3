// The .spm file: a protobuf whose field numbers are those of SentencePiece's sentencepiece_model.proto.
import { PbfReader, PbfWriter } from 'pbf';
import { UserError } from '../errors.ts';

export const PIECE_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5, byte: 6 } as const;

const MODEL = { piece: 1, trainer: 2, normalizer: 3 } as const;
const PIECE = { text: 1, score: 2, type: 3 } as const;
const TRAINER = { modelType: 3, size: 4, whitespaceAsSuffix: 24, byteFallback: 35 } as const;
const NORMALIZER = { characterMap: 2, addDummyPrefix: 3, removeExtraWhitespaces: 4, escapeWhitespaces: 5 } as const;
const UNIGRAM = 1;

/** Each byte's piece, such as `<0xE7>`. */
export const BYTE_PIECES: readonly string[] = Array.from(
  { length: 256 },
  (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
);

export interface SpmPiece {
  utf8: Uint8Array;
  score: number;
  type: number;
}

export interface SpmFile {
  pieces: SpmPiece[];
  modelType: number;
  byteFallback: boolean;
  whitespaceAsSuffix: boolean;
  characterMap: Uint8Array;
  addDummyPrefix: boolean;
  removeExtraWhitespaces: boolean;
  escapeWhitespaces: boolean;
}

export interface NewPiece {
  readonly piece: string;
  readonly score: number;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function pieceText(utf8: Uint8Array): string {
  return decoder.decode(utf8);
}

export function damagedFile(cause?: unknown): UserError {
  return new UserError("The model's SentencePiece file (.spm) is damaged or incomplete. Get it again.", { cause });
}

function readPieceField(field: number, piece: SpmPiece, pbf: PbfReader): void {
  if (field === PIECE.text) piece.utf8 = pbf.readBytes();
  else if (field === PIECE.score) piece.score = pbf.readFloat();
  else if (field === PIECE.type) piece.type = pbf.readVarint();
}

function readTrainerField(field: number, file: SpmFile, pbf: PbfReader): void {
  if (field === TRAINER.modelType) file.modelType = pbf.readVarint();
  else if (field === TRAINER.whitespaceAsSuffix) file.whitespaceAsSuffix = pbf.readBoolean();
  else if (field === TRAINER.byteFallback) file.byteFallback = pbf.readBoolean();
}

function readNormalizerField(field: number, file: SpmFile, pbf: PbfReader): void {
  if (field === NORMALIZER.characterMap) file.characterMap = pbf.readBytes();
  else if (field === NORMALIZER.addDummyPrefix) file.addDummyPrefix = pbf.readBoolean();
  else if (field === NORMALIZER.removeExtraWhitespaces) file.removeExtraWhitespaces = pbf.readBoolean();
  else if (field === NORMALIZER.escapeWhitespaces) file.escapeWhitespaces = pbf.readBoolean();
}

/** Also gives the byte at which each piece's record ends, so that the list can be edited in place. */
function parse(bytes: Uint8Array): { file: SpmFile; pieceEnds: number[] } {
  const none = new Uint8Array();
  const file: SpmFile = {
    pieces: [],
    modelType: UNIGRAM,
    byteFallback: false,
    whitespaceAsSuffix: false,
    characterMap: none,
    addDummyPrefix: true,
    removeExtraWhitespaces: true,
    escapeWhitespaces: true,
  };
  const pieceEnds: number[] = [];
  let hasNormalizer = false;
  const pbf = new PbfReader(bytes);
  // A damaged length would otherwise send the reader far past the end, a byte at a time.
  const readMessage = <T>(readField: (field: number, result: T, pbf: PbfReader) => void, result: T): T => {
    const end = pbf.readVarint() + pbf.pos;
    if (end > bytes.length) throw new RangeError('A message runs past the end of the file.');
    return pbf.readFields(readField, result, end);
  };
  try {
    pbf.readFields((field) => {
      if (field === MODEL.piece) {
        file.pieces.push(readMessage<SpmPiece>(readPieceField, { utf8: none, score: 0, type: PIECE_TYPE.normal }));
        pieceEnds.push(pbf.pos);
      } else if (field === MODEL.trainer) {
        readMessage(readTrainerField, file);
      } else if (field === MODEL.normalizer) {
        readMessage(readNormalizerField, file);
        hasNormalizer = true;
      }
    }, undefined);
  } catch (cause) {
    throw damagedFile(cause);
  }
  // The normaliser is written last, so a file cut between two records lacks it.
  const complete = hasNormalizer && pbf.pos === bytes.length;
  const sound = file.pieces.every(({ utf8, score }) => utf8.length > 0 && Number.isFinite(score));
  if (!complete || !sound || !file.pieces.some(({ type }) => type === PIECE_TYPE.unknown)) throw damagedFile();
  if (file.modelType !== UNIGRAM) {
    throw new UserError("The model's SentencePiece file (.spm) is not a unigram model, the only kind that is read.");
  }
  return { file, pieceEnds };
}

/** The result's byte arrays are views of `bytes`. */
export function readSpmFile(bytes: Uint8Array): SpmFile {
  return parse(bytes).file;
}

function splice(bytes: Uint8Array, start: number, end: number, inserted: Uint8Array): Uint8Array {
  const result = new Uint8Array(bytes.length - (end - start) + inserted.length);
  result.set(bytes.subarray(0, start));
  result.set(inserted, start);
  result.set(bytes.subarray(end), start + inserted.length);
  return result;
}

function writePiece({ piece, score }: NewPiece, pbf: PbfWriter): void {
  pbf.writeStringField(PIECE.text, piece);
  pbf.writeFloatField(PIECE.score, score);
}

/** A whole file, with SentencePiece's usual first pieces and byte fallback. */
export function writeSpmFile(pieces: readonly NewPiece[], characterMap: Uint8Array): Uint8Array {
  const fixed = [
    { piece: '<unk>', type: PIECE_TYPE.unknown },
    ...['<s>', '</s>'].map((piece) => ({ piece, type: PIECE_TYPE.control })),
    ...BYTE_PIECES.map((piece) => ({ piece, type: PIECE_TYPE.byte })),
  ];
  const writer = new PbfWriter();
  const write = (field: number, fields: () => void): void => writer.writeMessage(field, fields, undefined);
  for (const { piece, type } of fixed) {
    write(MODEL.piece, () => {
      writePiece({ piece, score: 0 }, writer);
      writer.writeVarintField(PIECE.type, type);
    });
  }
  for (const piece of pieces) writer.writeMessage(MODEL.piece, writePiece, piece);
  write(MODEL.trainer, () => {
    writer.writeVarintField(TRAINER.modelType, UNIGRAM);
    writer.writeVarintField(TRAINER.size, fixed.length + pieces.length);
    writer.writeBooleanField(TRAINER.byteFallback, true);
  });
  write(MODEL.normalizer, () => writer.writeBytesField(NORMALIZER.characterMap, characterMap));
  return writer.finish();
}

/** Adds normal pieces after the last one. Every other byte of the file stays as it is. */
export function appendPieces(spm: Uint8Array, pieces: readonly NewPiece[]): Uint8Array {
  const { file, pieceEnds } = parse(spm);
  const taken = new Set(file.pieces.map(({ utf8 }) => pieceText(utf8)));
  const writer = new PbfWriter();
  for (const added of pieces) {
    // SentencePiece refuses to load a file with such a piece.
    if (!added.piece || added.piece.includes('\0') || taken.has(added.piece) || !Number.isFinite(added.score)) {
      throw new RangeError(`The piece "${added.piece}" is empty, invalid or already in the model.`);
    }
    taken.add(added.piece);
    writer.writeMessage(MODEL.piece, writePiece, added);
  }
  const end = pieceEnds[pieceEnds.length - 1];
  return splice(spm, end, end, writer.finish());
}

/** Undoes `appendPieces`, byte for byte. */
export function dropLastPieces(spm: Uint8Array, count: number): Uint8Array {
  const { pieceEnds } = parse(spm);
  const last = pieceEnds.length - 1;
  if (!(last - count in pieceEnds)) throw new RangeError(`Cannot drop ${count} of ${pieceEnds.length} pieces.`);
  return splice(spm, pieceEnds[last - count], pieceEnds[last], new Uint8Array());
}

// A vocabulary without byte fallback spells a character that it lacks as <unk>. Training on that would teach the model
// to write <unk>, so such characters become pieces first.
import type { ModelFolder } from '../../core/model/folder.ts';
import { Random } from '../../core/random.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { sliceSpan, spansOf } from '../../core/rows/spans.ts';
import type { TeachRequest } from '../../core/terms/contract.ts';
import { maskTarget } from '../../core/tokenizer/mask.ts';
import type { Token } from '../../core/tokenizer/token.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';
import { embeddingName, outputLayer } from '../../engine/model/parameters.ts';
import type { Model } from '../model.ts';
import { readParameters } from '../model-files.ts';
import { addPieces } from '../terms/vocabulary-files.ts';
import { embeddingScale, rowNear } from './new-rows.ts';

function unknownPieces({ spm, unknownId }: Vocabulary, tokens: readonly Token[]): string[] {
  // A run of unknown characters is one token. A piece that only vocab.json lacks is added whole.
  return tokens
    .filter((token) => token.id === unknownId)
    .flatMap(({ piece }) => (spm.score(piece) === undefined ? Array.from(piece) : [piece]));
}

/** The model's files with a piece for each unknown character that is marked or counts in the loss, and how many. */
export function withUnknownCharacters(
  model: Model,
  { rows, method, sources = model.profile.sources, target }: TeachRequest,
  context: number,
): { folder: ModelFolder; added: number } {
  const { tokenizer, config } = model;
  const language = model.targetLanguage(target);
  const written = (row: Row): Token[] =>
    maskTarget(tokenizer, row.texts[language] ?? '', spansOf(row, language), context).filter(
      (token) => method === 'plain' || token.weight,
    );
  const read = (row: Row, source: Language): Token[] =>
    spansOf(row, source).flatMap((span) => tokenizer.source.encode(sliceSpan(row.texts[source], span)));
  const wanted = {
    source: new Set(
      unknownPieces(
        tokenizer.source,
        rows.flatMap((row) => sources.flatMap((source) => read(row, source))),
      ),
    ),
    target: new Set(unknownPieces(tokenizer.target, rows.flatMap(written))),
  };
  // A character that vocab.json has, and only the .spm lacks, is found by its text once it stands alone.
  const pieces = [...new Set([...wanted.source, ...wanted.target])].filter((piece) =>
    (['source', 'target'] as const).some((side) => wanted[side].has(piece) && tokenizer[side].id(piece) === undefined),
  );
  if (pieces.length === 0) return { folder: model.folder, added: 0 };

  const parameters = readParameters(model.folder);
  const table = parameters.get(embeddingName(config, 'decoder'))!;
  const biases = parameters.get(outputLayer(config).bias)!.values;
  const [scale, random] = [embeddingScale(table), new Random(1)];
  const typical = Array.from({ length: 64 }, () => random.integer(config.padId));
  const entries = pieces.map((piece) => ({
    piece,
    sides: (['source', 'target'] as const).filter((side) => wanted[side].has(piece)),
    spaced: false,
    embedding: rowNear(table, typical, scale, random),
    bias: typical.reduce((sum, id) => sum + biases[id], 0) / typical.length,
  }));
  return { folder: addPieces(model.folder, entries).folder, added: entries.length };
}

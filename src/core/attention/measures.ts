// How attention is shared among languages. Only words count for a language: heads park unused weight on full stops
// and tags, and a Chinese 。 that collects it says nothing about Chinese.
import type { Language } from '../rows/row.ts';
import { axesOf, type Display, type Inspection, languagesOf, shapeOf } from './axes.ts';
import { type Heads, type Matrix, matrixOf, rowOf } from './matrix.ts';
import type { Unit } from './units.ts';

export interface RankedHead {
  readonly layer: number;
  readonly head: number;
  /** The weight that a token of a word puts on the words of other languages, on average. */
  readonly share: number;
}

export interface WordShares {
  readonly word: Unit;
  /** One for each source in the order of `languagesOf`, then one for tags and punctuation. They sum to 1. */
  readonly shares: readonly number[];
}

const AS_COMPUTED: Display = { words: false, hideSpecial: false, hidePunctuation: false };

function sharesByRow(matrix: Matrix, languages: readonly Language[]): WordShares[] {
  const places = matrix.columns.map(({ role, language }) =>
    role === 'word' ? languages.indexOf(language!) : languages.length,
  );
  return matrix.rows.flatMap((word, row) => {
    if (word.role !== 'word') return [];
    const shares = Array<number>(languages.length + 1).fill(0);
    const weights = rowOf(matrix, row);
    for (let column = 0; column < weights.length; column++) shares[places[column]] += weights[column];
    return [{ word, shares }];
  });
}

/** The encoder's heads, the one that looks most across languages first. None with a single source. */
export function rankHeads(inspection: Inspection): RankedHead[] {
  const { maps } = inspection;
  const languages = languagesOf(maps);
  if (languages.length < 2) return [];
  const [axes] = axesOf([inspection], 'encoder', AS_COMPUTED);
  const { layers, heads } = shapeOf(maps, 'encoder');
  return Array.from({ length: layers * heads }, (_, index) => {
    const place = { layer: Math.floor(index / heads), head: index % heads };
    const rows = sharesByRow(matrixOf(maps, axes, { kind: 'encoder', ...place }), languages);
    const across = rows.flatMap(({ word, shares }) =>
      shares.filter((_, which) => which < languages.length && languages[which] !== word.language),
    );
    return { ...place, share: across.reduce((sum, share) => sum + share, 0) / (rows.length || 1) };
  }).sort((a, b) => b.share - a.share);
}

/** For each version and each word of the output, where its cross-attention went. */
export function languageShares(versions: readonly Inspection[], heads: Omit<Heads, 'kind'>): WordShares[][] {
  return versions.map((version) => {
    const [axes] = axesOf([version], 'cross', AS_COMPUTED);
    // The rows are words that all versions share, while the columns stay tokens, none of them hidden.
    const { rows } = axesOf(versions, 'cross', { ...AS_COMPUTED, words: true })[versions.indexOf(version)];
    const matrix = matrixOf(version.maps, { ...axes, rows }, { ...heads, kind: 'cross' });
    return sharesByRow(matrix, languagesOf(version.maps));
  });
}

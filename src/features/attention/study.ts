// From the maps of one or two versions and the chosen view, the coloured matrices to show.
import { range } from 'd3';
import { type Axes, axesOf, type Inspection, languagesOf, shapeOf } from '../../core/attention/axes.ts';
import {
  crop,
  difference,
  type Heads,
  largestMagnitude,
  type Matrix,
  matrixOf,
  type Region,
  thumbnail,
} from '../../core/attention/matrix.ts';
import { languageShares, rankHeads } from '../../core/attention/measures.ts';
import { partsOf } from '../../core/attention/units.ts';
import type { Language } from '../../core/rows/row.ts';
import type { AttentionView } from '../../state/attention.ts';
import type { Messages } from '../../ui/messages/en.ts';
import type { ShareTable } from './drawing/figures.ts';
import type { Palette } from './drawing/palette.ts';
import type { Panel } from './drawing/plots.ts';
import { cellsOf, type ColourScale, differenceScale, lineScale, weightScale } from './drawing/scales.ts';

export interface Version extends Inspection {
  readonly name: string;
}

/** Where one language's rows cross another's columns. */
export interface Block extends Region {
  readonly id: string;
  readonly languages: readonly [rows: Language, columns: Language];
}

export interface Study {
  /** The current version, then any that it is compared with. */
  readonly versions: readonly Version[];
  /** With a layer, a head and a block that exist. */
  readonly view: AttentionView;
  readonly layers: number;
  readonly heads: number;
  readonly axes: readonly Axes[];
  readonly blocks: readonly Block[];
}

function blocksOf({ rows, columns }: Axes): Block[] {
  const parts = partsOf(columns);
  if (parts.length < 2) return [];
  return partsOf(rows).flatMap((down) =>
    parts
      .filter((across) => across.key !== down.key)
      .map((across): Block => {
        const languages = [down.key, across.key] as const;
        return { id: languages.join(' '), languages, rows: down.range, columns: across.range };
      }),
  );
}

/** A choice outlives a change of kind, sentence or model, any of which may have fewer layers, heads or languages. */
export function studyOf(versions: readonly Version[], chosen: AttentionView): Study {
  const kind = chosen.mode === 'shares' ? 'cross' : chosen.kind;
  const { layers, heads } = shapeOf(versions[0].maps, kind);
  const axes = axesOf(versions, kind, chosen);
  const blocks = blocksOf(axes[0]);
  const view: AttentionView = {
    ...chosen,
    kind,
    layer: chosen.layer === 'mean' ? 'mean' : Math.min(chosen.layer, layers - 1),
    head: chosen.head !== 'mean' && chosen.head < heads ? chosen.head : 'mean',
    block: blocks.some(({ id }) => id === chosen.block) ? chosen.block : '',
  };
  return { versions, view, layers, heads, axes, blocks };
}

export function isEmpty({ axes: [{ rows, columns }] }: Study): boolean {
  return rows.length === 0 || columns.length === 0;
}

/** One for each version. */
function matricesOf({ versions, axes, blocks, view }: Study, heads: Heads): Matrix[] {
  const block = blocks.find(({ id }) => id === view.block);
  return versions.map(({ maps }, which) => {
    const matrix = matrixOf(maps, axes[which], heads);
    return block ? crop(matrix, block) : matrix;
  });
}

function largestOf(matrices: readonly Matrix[]): number {
  return Math.max(...matrices.map(({ weights }) => largestMagnitude(weights)));
}

function panelOf(title: string, matrix: Matrix, scale: ColourScale): Panel {
  return { title, matrix, scale, cells: cellsOf(matrix, scale) };
}

/** One panel; or the compared version, the current one on the same scale, and their difference. */
export function panelsOf(study: Study, palette: Palette, differenceTitle: string): Panel[] {
  const { versions, view } = study;
  const matrices = matricesOf(study, view);
  const largest = largestOf(matrices);
  const scale = view.mode === 'lines' ? lineScale(largest, palette) : weightScale(largest, view.scale);
  const panels = matrices.map((matrix, which) => panelOf(versions[which].name, matrix, scale)).reverse();
  if (matrices.length === 1) return panels;
  const change = difference(matrices[0], matrices[1]);
  return [...panels, panelOf(differenceTitle, change, differenceScale(largestOf([change]), palette))];
}

export interface HeadMap<Content> {
  readonly layer: number;
  readonly head: number;
  /** How much it looks across languages, where that is measured. */
  readonly share?: number;
  readonly content: Content;
}

/** Every head's matrix, or its difference between two versions. `keep` lets a caller hold less than all of them. */
export function mapHeads<Content>(study: Study, keep: (matrix: Matrix) => Content): HeadMap<Content>[] {
  const { versions, view } = study;
  const ranking = view.kind === 'encoder' && versions.length === 1 ? rankHeads(versions[0]) : [];
  return range(study.layers).flatMap((layer) =>
    range(study.heads).map((head) => {
      const [current, compared] = matricesOf(study, { kind: view.kind, layer, head });
      const share = ranking.find((ranked) => ranked.layer === layer && ranked.head === head)?.share;
      return { layer, head, share, content: keep(compared ? difference(current, compared) : current) };
    }),
  );
}

const THUMBNAIL_CELLS = 100;

/** All on one scale, so that a head that spreads its weight thinly looks faint. */
export function thumbnailsOf(study: Study, palette: Palette): HeadMap<Panel>[] {
  const heads = mapHeads(study, (matrix) => thumbnail(matrix, THUMBNAIL_CELLS));
  const largest = largestOf(heads.map(({ content }) => content));
  const scale = study.versions.length > 1 ? differenceScale(largest, palette) : weightScale(largest, study.view.scale);
  return heads.map((one) => ({ ...one, content: panelOf('', one.content, scale) }));
}

/** The compared version first, as among the panels. */
export function shareTables({ versions, view }: Study): ShareTable[] {
  return languageShares(versions, view)
    .map((words, which) => ({ title: versions[which].name, words }))
    .reverse();
}

export function shareNames({ versions }: Study, m: Messages): string[] {
  return [...languagesOf(versions[0].maps).map(m.language), m.attention.columns.rest];
}

// The rows and columns of each kind of attention, for one model or for two that read the same texts.
import type { AttentionMaps } from '../contract.ts';
import type { Language } from '../rows/row.ts';
import { type MarkedSpan, type Sequence, type Side, type Unit, unitsOf } from './units.ts';

export type AttentionKind = 'encoder' | 'decoder' | 'cross';

export interface Inspection {
  readonly maps: AttentionMaps;
  /** The user's. Taught terms are marked as well. */
  readonly marks: readonly MarkedSpan[];
}

export interface Display {
  readonly words: boolean;
  readonly hideSpecial: boolean;
  readonly hidePunctuation: boolean;
}

export interface Axes {
  readonly rows: readonly Unit[];
  readonly columns: readonly Unit[];
  /** Whether columns were left out, so that a row has to be scaled to sum to 1 again. */
  readonly renormalise: boolean;
}

/** What the decoder reads first. Its real piece is `<pad>`, which would mislead. */
const START: Unit = {
  label: '<s>',
  role: 'special',
  side: 'target',
  span: [0, 0],
  marked: false,
  first: 0,
  pieces: ['<s>'],
};

function sequenceOf({ maps, marks }: Inspection, side: Side): Sequence {
  const tokens = maps[side];
  const taught = tokens.flatMap(({ taught, language, start, end }): MarkedSpan[] =>
    taught && language ? [{ language, span: [start, end] }] : [],
  );
  const texts = side === 'source' ? maps.sources : { [maps.language]: maps.output };
  return { side, tokens, texts, marks: [...marks, ...taught] };
}

export function languagesOf({ source }: AttentionMaps): Language[] {
  return [...new Set(source.flatMap((token) => token.language ?? []))];
}

export function shapeOf(maps: AttentionMaps, kind: AttentionKind): { layers: number; heads: number } {
  return { layers: maps[kind].length, heads: maps.heads[kind === 'encoder' ? 'encoder' : 'decoder'] };
}

function allSame(versions: readonly Inspection[], factOf: (maps: AttentionMaps) => unknown): boolean {
  return new Set(versions.map(({ maps }) => JSON.stringify(factOf(maps)))).size === 1;
}

/** Whether they have the same layers and heads, and read the same languages in the same order. */
export function areComparable(versions: readonly Inspection[]): boolean {
  return allSame(versions, (maps) => [shapeOf(maps, 'encoder'), shapeOf(maps, 'decoder'), languagesOf(maps)]);
}

/** A tag that only one of them has cannot be compared, so then all special tokens are hidden. */
export function haveSameTags(versions: readonly Inspection[]): boolean {
  return allSame(versions, ({ source }) => source.filter((token) => !token.language).map((token) => token.piece));
}

/** One for each of the versions, which are comparable. All get the first one's number of rows and columns. */
export function axesOf(versions: readonly Inspection[], kind: AttentionKind, display: Display): Axes[] {
  const [read, written] = (['source', 'target'] as const).map((side) =>
    unitsOf(
      versions.map((version) => sequenceOf(version, side)),
      display.words,
    ),
  );
  const hideSpecial = display.hideSpecial || !haveSameTags(versions);
  // One version judges what is punctuation, since the other may have dropped a character from the same unit.
  function shown(units: readonly Unit[], judged: readonly Unit[]): Unit[] {
    const roles = judged.filter((unit) => unit.language).map((unit) => unit.role);
    let place = 0;
    return units.filter((unit) =>
      unit.language ? roles[place++] !== 'punctuation' || !display.hidePunctuation : !hideSpecial,
    );
  }
  // The decoder reads its own output one step late.
  const late = written.map((units) => [
    START,
    ...units.slice(0, -1).map((unit) => ({ ...unit, first: unit.first + 1 })),
  ]);
  const [queries, keys] = [kind === 'encoder' ? read : written, kind === 'decoder' ? late : read];
  return versions.map((_, which) => {
    const columns = shown(keys[which], keys[0]);
    return { rows: shown(queries[which], queries[0]), columns, renormalise: columns.length < keys[which].length };
  });
}

// Holds rows out of training, and cuts gaps into a corpus.
import { UserError } from '../errors.ts';
import { pickTexts } from '../mixes.ts';
import { Random } from '../random.ts';
import type { Language, Row } from '../rows/row.ts';
import { fold } from '../terms/writing.ts';
import type { SplitCounts, TrainData } from './contract.ts';

export interface Languages {
  readonly sources: readonly Language[];
  readonly target: Language;
}

export interface Split {
  readonly train: readonly Row[];
  readonly dev: readonly Row[];
  readonly test: readonly Row[];
  readonly counts: SplitCounts;
}

/** A share of the rows, within limits. */
const HELD_OUT = { dev: { share: 0.03, fewest: 20, most: 500 }, test: { share: 0.05, fewest: 20, most: 2000 } };
export const FEWEST_TO_SPLIT = 200;
/** A sentence in more rows than this, such as "Yes.", would be met in real use too, and is no leak by itself. */
const COMMON = 5;
export const PAPER_GAPS = { complete: 0.2, firstAlone: 0.4, secondAlone: 0.4 };

export function hasTexts({ texts }: Row, languages: readonly Language[]): boolean {
  return languages.every((language) => texts[language]?.trim());
}

/** The rows that have the target and a source, with those languages alone and no blank text. */
export function usableRows(rows: readonly Row[], { sources, target }: Languages): Row[] {
  return rows.flatMap((row) => {
    const present = sources.filter((language) => hasTexts(row, [language]));
    return present.length > 0 && hasTexts(row, [target])
      ? [{ ...row, texts: pickTexts(row.texts, [...present, target]), terms: [] }]
      : [];
  });
}

/** Held-out rows with every source are preferred, since all inputs are then measured on the same sentences. */
function holdOut(
  rows: readonly Row[],
  use: keyof typeof HELD_OUT,
  { sources }: Languages,
  random: Random,
): { held: Row[]; rest: Row[]; byDocument: boolean } {
  const { share, fewest, most } = HELD_OUT[use];
  const complete = rows.filter((row) => hasTexts(row, sources));
  const pool = new Set(use === 'test' || complete.length >= FEWEST_TO_SPLIT ? complete : rows);
  const wanted = pool.size < FEWEST_TO_SPLIT ? 0 : Math.min(most, Math.max(fewest, Math.round(share * pool.size)));
  function draw(groups: readonly Row[][]): Row[] {
    const drawn: Row[] = [];
    let found = 0;
    for (const group of random.shuffle(groups)) {
      const useful = group.filter((row) => pool.has(row)).length;
      // One long document must not take much of the corpus with it.
      if (found >= wanted || useful === 0 || drawn.length + group.length > rows.length / 4) continue;
      for (const row of group) drawn.push(row);
      found += useful;
    }
    return found >= wanted ? drawn : [];
  }
  const documents = draw([...Map.groupBy(rows, (row) => row.doc ?? row).values()]);
  const taken = new Set(documents.length > 0 ? documents : draw(rows.map((row) => [row])));
  return {
    held: [...taken].filter((row) => pool.has(row)),
    rest: rows.filter((row) => !taken.has(row)),
    byDocument: documents.some((row) => row.doc !== undefined),
  };
}

/** The rows that share with `held` neither a pair nor an uncommon sentence, whatever its case, width or punctuation. */
function withoutOverlap(rows: readonly Row[], held: readonly Row[], target: Language): readonly Row[] {
  if (held.length === 0) return rows;
  function keysOf({ texts }: Row): { sentences: string[]; pairs: string[] } {
    const keyOf = (language: Language): string => `${language} ${fold(texts[language]).replaceAll(/[\p{P} ]/gu, '')}`;
    const written = keyOf(target);
    const read = Object.keys(texts)
      .filter((language) => language !== target)
      .map(keyOf);
    return { sentences: [written, ...read], pairs: read.map((key) => `${key} ${written}`) };
  }
  const heldKeys = held.map(keysOf);
  const pairs = new Set(heldKeys.flatMap((keys) => keys.pairs));
  const sharing = new Map(heldKeys.flatMap((keys) => keys.sentences).map((key) => [key, [] as Row[]]));
  const leaking = new Set<Row>();
  for (const row of rows) {
    const keys = keysOf(row);
    if (keys.pairs.some((key) => pairs.has(key))) leaking.add(row);
    for (const key of keys.sentences) sharing.get(key)?.push(row);
  }
  for (const group of sharing.values()) if (group.length <= COMMON) for (const row of group) leaking.add(row);
  return rows.filter((row) => !leaking.has(row));
}

/** An experiment's split has test rows too, each with every source. */
export function splitRows(data: TrainData, languages: Languages, seed: number, withTest = false): Split {
  const { sources, target } = languages;
  const usable = usableRows(data.rows, languages);
  const random = new Random(seed);
  let [rest, byDocument] = [usable as readonly Row[], false];
  let splitOff = 0;
  function take(use: keyof typeof HELD_OUT): Row[] {
    if (data[use]) {
      const given = usableRows(data[use], languages).filter((row) => use === 'dev' || hasTexts(row, sources));
      if (given.length > 0) return given;
      const needed = sources.join(use === 'dev' ? ' or ' : ' and ');
      throw new UserError(`No ${use === 'dev' ? 'development' : use} row has ${target} with ${needed}.`);
    }
    const split = holdOut(rest, use, languages, random);
    [rest, byDocument] = [split.rest, byDocument || split.byDocument];
    splitOff += split.held.length;
    return split.held;
  }
  const test = withTest ? take('test') : [];
  if (withTest && test.length === 0) {
    throw new UserError(
      `Test rows can be split off from ${FEWEST_TO_SPLIT} rows or more with ${[...sources, target].join(', ')}. Add some, or give a test file.`,
    );
  }
  const drawn = take('dev');
  const dev = withoutOverlap(drawn, test, target);
  const train = withoutOverlap(rest, [...test, ...drawn, ...usableRows(data.general ?? [], languages)], target);
  if (train.length === 0) {
    throw new UserError('Every training row is among the development or test rows too. Give other rows for those.');
  }
  const counts = {
    train: train.length,
    dev: dev.length,
    test: test.length,
    byDocument,
    unusable: data.rows.length - usable.length,
    overlapping: usable.length - splitOff - train.length,
  };
  return { train, dev, test, counts };
}

/** Complete rows, of which a fifth stay so, and two fifths each lose one of the two sources. */
export function withPaperGaps(
  rows: readonly Row[],
  { sources: [first, second], target }: Languages,
  seed: number,
): Row[] {
  const complete = Math.round(rows.length * PAPER_GAPS.complete);
  const withFirst = complete + Math.round(rows.length * PAPER_GAPS.firstAlone);
  return new Random(seed)
    .shuffle(rows)
    .map((row, place) =>
      place < complete ? row : { ...row, texts: pickTexts(row.texts, [place < withFirst ? first : second, target]) },
    );
}

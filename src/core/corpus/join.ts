// Corpora that share a language become one: an EN-JA and a ZH-JA memory give three-way rows with gaps.
import type { Language, Mark, Row } from '../rows/row.ts';
import { languagesIn } from './languages.ts';
import { textsKey } from './row-key.ts';

/** Whether two marks have a language in common, and the same span in each that they have. */
function sameExpression(a: Mark, b: Mark): boolean {
  const shared = Object.keys(a).filter((language) => language in b);
  return shared.length > 0 && shared.every((language) => a[language].join() === b[language].join());
}

function mergeRows(first: Row, second: Row): Row {
  const terms = [...first.terms];
  for (const mark of second.terms) {
    const same = terms.findIndex((other) => sameExpression(mark, other));
    if (same < 0) terms.push(mark);
    else terms[same] = { ...terms[same], ...mark };
  }
  const meta = (first.meta ?? second.meta) && { meta: { ...second.meta, ...first.meta } };
  return { ...second, ...first, ...meta, texts: { ...first.texts, ...second.texts }, terms };
}

/** The places of the rows that have each set of languages. */
function placesByLanguages(rows: readonly Row[]): { languages: Language[]; places: number[] }[] {
  const groups = Map.groupBy(rows.keys(), (place) => Object.keys(rows[place].texts).sort().join());
  return [...groups].map(([key, places]) => ({ languages: key.split(','), places }));
}

function joinTwo(left: readonly Row[], right: readonly Row[]): Row[] {
  const rightKinds = placesByLanguages(right);
  const meetings = placesByLanguages(left).flatMap((ours) =>
    rightKinds.flatMap((theirs) => {
      const shared = ours.languages.filter((language) => theirs.languages.includes(language));
      const alike = shared.length === Math.max(ours.languages.length, theirs.languages.length);
      return shared.length === 0 || alike ? [] : [{ ours: ours.places, theirs: theirs.places, shared }];
    }),
  );
  const joined = new Map<number, Row[]>();
  const taken = new Set<number>();
  // Agreement in two languages is better evidence than in one.
  for (const { ours, theirs, shared } of meetings.sort((a, b) => b.shared.length - a.shared.length)) {
    const byText = (rows: readonly Row[], places: number[], used: { has(place: number): boolean }) =>
      Map.groupBy(
        places.filter((place) => !used.has(place)),
        (place) => textsKey(rows[place], shared),
      );
    const partners = byText(right, theirs, taken);
    for (const [text, places] of byText(left, ours, joined)) {
      const others = partners.get(text);
      if (!others) continue;
      // Every translation is used, but not in every combination: 100 by 100 ways to say yes would swamp the corpus.
      for (let turn = 0; turn < Math.max(places.length, others.length); turn++) {
        const [place, other] = [places[turn % places.length], others[turn % others.length]];
        if (!joined.has(place)) joined.set(place, []);
        joined.get(place)!.push(mergeRows(left[place], right[other]));
        taken.add(other);
      }
    }
  }
  return left.flatMap((row, place) => joined.get(place) ?? row).concat(right.filter((_, place) => !taken.has(place)));
}

/** Corpora with the same languages are concatenated. Of the rest, rows join where all the texts they both have agree. */
export function joinCorpora(corpora: readonly (readonly Row[])[]): Row[] {
  const alike = Map.groupBy(
    corpora.filter((rows) => rows.length > 0),
    (rows) => languagesIn(rows).sort().join(),
  );
  const [first = [], ...rest] = [...alike.values()].map((group) => group.flat());
  return rest.reduce(joinTwo, first);
}

import type { Entry, Refusal } from './entry.ts';
import { LIMITS } from './limits.ts';

/** An entry with several values under one label gives an entry for each combination. */
export function expandSynonyms(entry: Entry): (Entry | Refusal)[] {
  const groups = [...Map.groupBy(entry.fields, ([label]) => label).values()];
  if (groups.length === entry.fields.length) return [entry];
  const { line } = entry;
  if (groups.reduce((count, group) => count * group.length, 1) > LIMITS.combinations) {
    return [{ line, reason: `Its synonyms make more than ${LIMITS.combinations} combinations.` }];
  }
  return groups
    .reduce<Entry['fields'][]>(
      (sofar, group) => sofar.flatMap((fields) => group.map((field) => [...fields, field])),
      [[]],
    )
    .map((fields) => ({ line, fields }));
}

// yakugo.json: a model's languages, how to prompt it, and how it came to be.
import * as v from 'valibot';
import { encodeJson, type ModelFolder, readJson } from './folder.ts';

export const MIXES = ['single', 'concat', 'null', 'pseudo', 'many-to-one', 'tagged', 'tagged-overlap'] as const;
export type Mix = (typeof MIXES)[number];

const historyEntrySchema = v.looseObject({
  job: v.string(),
  date: v.string(),
  settings: v.record(v.string(), v.unknown()),
  data: v.record(v.string(), v.unknown()),
  scores: v.record(v.string(), v.number()),
});

const languagesSchema = v.pipe(v.array(v.string()), v.nonEmpty());

/** The model that a family of versions began with. Only one from a hub has a revision. */
export const originSchema = v.object({
  name: v.string(),
  revision: v.optional(v.string()),
  licence: v.optional(v.string()),
});

const profileSchema = v.looseObject({
  sources: languagesSchema,
  targets: languagesSchema,
  mix: v.optional(v.picklist(MIXES), 'single'),
  origin: v.optional(originSchema),
  history: v.optional(v.array(historyEntrySchema), []),
});

export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;
export type Origin = v.InferOutput<typeof originSchema>;
export type ModelProfile = v.InferOutput<typeof profileSchema>;
/** What decides the examples that a row gives. */
export interface Direction {
  readonly sources: readonly string[];
  readonly mix: Mix;
}

export function readProfile(folder: ModelFolder): ModelProfile {
  return readJson(folder, 'yakugo.json', profileSchema);
}

/** yakugo.json for a new version, with the job that made it added to its history. */
export function historyEntry(
  profile: ModelProfile,
  entry: Pick<HistoryEntry, 'job' | 'settings' | 'data' | 'scores'>,
): [string, Uint8Array] {
  return [
    'yakugo.json',
    encodeJson({ ...profile, history: [...profile.history, { ...entry, date: new Date().toISOString() }] }),
  ];
}

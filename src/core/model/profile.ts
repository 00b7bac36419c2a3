// yakugo.json: a model's languages, how to prompt it, and how it came to be.
import * as v from 'valibot';
import { UserError } from '../errors.ts';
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

const profileSchema = v.looseObject({
  sources: languagesSchema,
  targets: languagesSchema,
  mix: v.optional(v.picklist(MIXES), 'single'),
  history: v.optional(v.array(historyEntrySchema), []),
});

export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;
export type ModelProfile = v.InferOutput<typeof profileSchema>;

const tokenizerLanguagesSchema = v.object({ source_lang: v.nullish(v.string()), target_lang: v.nullish(v.string()) });

/** A model from elsewhere has no yakugo.json; its tokenizer may still name its languages. */
export function readProfile(folder: ModelFolder): ModelProfile {
  if (folder.has('yakugo.json')) return readJson(folder, 'yakugo.json', profileSchema);
  const { source_lang: source, target_lang: target } = readJson(
    folder,
    'tokenizer_config.json',
    tokenizerLanguagesSchema,
  );
  if (!source || !target) {
    throw new UserError(
      'The model does not name its languages. Add a yakugo.json such as {"sources": ["en"], "targets": ["ja"]}.',
    );
  }
  return { sources: [source], targets: [target], mix: 'single', history: [] };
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

// Small choices and drafts that survive a reload, one record each.
import * as v from 'valibot';
import { create } from 'zustand';
import { BUILT_IN_ID } from '../storage/built-in.ts';
import { readSettings } from '../storage/documents.ts';
import { saveQueue } from './saving.ts';

const textsSchema = v.fallback(v.record(v.string(), v.string()), {});
const articleSchema = v.object({ language: v.string(), text: v.string() });
const markSchema = v.object({ language: v.string(), span: v.tuple([v.number(), v.number()]), text: v.string() });

const guideSchema = v.object({
  name: v.picklist(['term', 'sources', 'attention']),
  step: v.number(),
  /** The version that the example has taught. */
  versionId: v.optional(v.string()),
  /** Her own settings, until the example ends. */
  aside: v.object({
    modelId: v.string(),
    translateInput: textsSchema,
    attentionInput: textsSchema,
    attentionMarks: v.array(markSchema),
  }),
});

// A value that is missing or unreadable becomes its default.
const settingsSchema = v.object({
  modelId: v.fallback(v.string(), BUILT_IN_ID),
  corpusId: v.fallback(v.string(), ''),
  /** Of a model that writes several languages. */
  target: v.fallback(v.string(), ''),
  /** Blank for Hugging Face itself. */
  hub: v.fallback(v.string(), ''),
  device: v.fallback(v.picklist(['auto', 'webgpu', 'cpu']), 'auto'),
  /** The paper's n, shared by the mask preview and teaching. */
  context: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 1),
  translateInput: textsSchema,
  attentionInput: textsSchema,
  attentionMarks: v.fallback(v.array(markSchema), []),
  articles: v.fallback(v.optional(v.tuple([articleSchema, articleSchema])), undefined),
  offerGuides: v.fallback(v.boolean(), true),
  guide: v.fallback(v.optional(guideSchema), undefined),
  /** Suggestions that are never to be made again, by language. */
  rejectedTerms: v.fallback(v.record(v.string(), v.array(v.string())), {}),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const useSettings = create<Settings>(() => v.parse(settingsSchema, {}));

export async function loadSettings(): Promise<void> {
  useSettings.setState(v.parse(settingsSchema, await readSettings()));
}

/** Each tab has its own model, corpus and drafts. A list that both add to must be taken in, or one would undo the other. */
export async function loadSharedSettings(): Promise<void> {
  const before = useSettings.getState().rejectedTerms;
  if ((await saveQueue.settle()).length > 0) return;
  const { rejectedTerms } = v.parse(settingsSchema, await readSettings());
  if (useSettings.getState().rejectedTerms === before) useSettings.setState({ rejectedTerms });
}

export function setSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  useSettings.setState({ [name]: value });
  saveQueue.add([{ kind: 'putSetting', name, value }]);
}

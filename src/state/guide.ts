// The guided examples. Each step acts on the real screens, and what it sets aside is stored until the example ends.
import type { Texts } from '../core/rows/row.ts';
import { type AttentionView, openInAttention, useAttentionView } from './attention.ts';
import { BUILT_IN, chooseModel, deleteModel, findVersion, useModels } from './models.ts';
import { goTo, present } from './route.ts';
import { SAMPLE_PAIR, SAMPLE_ROWS, SAMPLE_WITH_TERM } from './samples.ts';
import { type Settings, setSetting, useSettings } from './settings.ts';
import { cancelTeaching, restoreUndecided, startTeaching, useTeaching } from './teaching.ts';

export type Guide = NonNullable<Settings['guide']>;
export type GuideName = Guide['name'];

/** `versionName` is for the version that the step may make. */
type Step = (versionName: string) => void | Promise<void>;

const currentGuide = (): Guide | undefined => useSettings.getState().guide;

/** The example's own teaching run, while it goes on. */
let run: Promise<unknown> | undefined;

async function translate(texts: Texts, modelId: string = BUILT_IN.id): Promise<void> {
  setSetting('translateInput', texts);
  goTo('translate');
  await chooseModel(modelId);
}

function inspect(view: Partial<AttentionView>): void {
  useAttentionView.setState({ ...useAttentionView.getInitialState(), ...view });
  openInAttention(SAMPLE_PAIR);
}

async function teach(versionName: string): Promise<void> {
  goTo('teach');
  await chooseModel(BUILT_IN.id);
  const base = useModels.getState().current;
  if (!base || run || taughtVersion() || useSettings.getState().guide?.name !== 'term') return;
  const rows = SAMPLE_ROWS.filter(({ terms }) => terms.length > 0).map(({ texts: { en, ja }, terms }) => ({
    texts: { en, ja },
    terms: terms.map((mark) => ({ en: mark['en'], ja: mark['ja'] })),
  }));
  run = startTeaching(base, { method: 'guarded', rows }, versionName).then((job) => {
    const guide = currentGuide();
    if (job && guide) setSetting('guide', { ...guide, versionId: job.modelId });
  });
  await run.finally(() => (run = undefined));
}

const STEPS = {
  term: {
    wrong: () => translate(SAMPLE_WITH_TERM),
    teach,
    right: () => translate(SAMPLE_WITH_TERM, taughtVersion()),
  },
  sources: {
    compare: () => translate(SAMPLE_PAIR),
    shares: () => inspect({ mode: 'shares' }),
    train: () => goTo('train'),
    export: () => goTo('models'),
  },
  attention: {
    figure: () => inspect({}),
    block: () => inspect({ block: Object.keys(SAMPLE_PAIR).join(' ') }),
    heads: () => inspect({ mode: 'heads' }),
    present() {
      setSetting('translateInput', SAMPLE_PAIR);
      present();
    },
  },
} satisfies Record<GuideName, Record<string, Step>>;

export type StepName = { [Name in GuideName]: keyof (typeof STEPS)[Name] }[GuideName];

export function stepsOf(name: GuideName): StepName[] {
  return Object.keys(STEPS[name]) as StepName[];
}

/** Undefined until the example has made it, and once she has discarded it. */
export function taughtVersion(): string | undefined {
  return findVersion(currentGuide()?.versionId ?? '')?.id;
}

export async function showStep(step: number, versionName: string): Promise<void> {
  const guide = currentGuide()!;
  setSetting('guide', { ...guide, step });
  await Object.values<Step>(STEPS[guide.name])[step](versionName);
}

export async function startGuide(name: GuideName): Promise<void> {
  await endGuide();
  const { modelId, translateInput, attentionInput, attentionMarks } = useSettings.getState();
  setSetting('guide', { name, step: 0, aside: { modelId, translateInput, attentionInput, attentionMarks } });
  await Promise.all([chooseModel(BUILT_IN.id), showStep(0, '')]);
}

function isOwnText(texts: Texts): boolean {
  const samples = [SAMPLE_PAIR, SAMPLE_WITH_TERM].flatMap((sample) => Object.values(sample));
  return Object.values(texts).some((text) => text.trim() && !samples.includes(text));
}

/** Brings back what was set aside, and deletes the example's version. */
export async function endGuide(): Promise<void> {
  if (run && useTeaching.getState().job.phase === 'running') cancelTeaching();
  await run;
  const { guide, modelId, ...now } = useSettings.getState();
  if (!guide) return;
  const { aside } = guide;
  const versionId = taughtVersion();
  setSetting('guide', undefined);
  // What she typed during the example stays only where it displaces nothing.
  for (const name of ['translateInput', 'attentionInput'] as const) {
    const displaces = Object.values(aside[name]).some((text) => text.trim());
    if (displaces || !isOwnText(now[name])) setSetting(name, aside[name]);
  }
  setSetting('attentionMarks', aside.attentionMarks);
  useAttentionView.setState(useAttentionView.getInitialState());
  // A model that she has made or chosen meanwhile is hers.
  if (modelId === BUILT_IN.id || modelId === versionId) await chooseModel(aside.modelId);
  if (versionId) await deleteModel(versionId);
  // The example's report took the place of any that awaited her decision.
  if (versionId && useTeaching.getState().job.phase === 'idle') await restoreUndecided();
}

// What the Attention screen is given, and how it shows it. The view outlasts a visit to another screen.
import { create } from 'zustand';
import type { Display, Inspection } from '../core/attention/axes.ts';
import type { Heads } from '../core/attention/matrix.ts';
import type { MarkedSpan } from '../core/attention/units.ts';
import type { AttentionRequest } from '../core/contract.ts';
import type { Row, Texts } from '../core/rows/row.ts';
import { sliceSpan } from '../core/rows/spans.ts';
import { engine } from './engine.ts';
import { goTo } from './route.ts';
import { setSetting, type Settings, useSettings } from './settings.ts';

export interface AttentionView extends Heads, Display {
  readonly mode: 'heatmap' | 'lines' | 'heads' | 'shares';
  /** The languages of the rows and the columns, parted by a space. Blank for the whole map. */
  readonly block: string;
  readonly scale: 'linear' | 'root' | 'log';
  /** Blank for none. */
  readonly comparedId: string;
}

/** It starts as Figure 3 of Utsuro et al. A layer beyond the model's last means the last. */
export const useAttentionView = create<AttentionView>(() => ({
  mode: 'heatmap',
  kind: 'encoder',
  layer: Infinity,
  head: 'mean',
  block: '',
  words: false,
  hideSpecial: false,
  hidePunctuation: false,
  scale: 'root',
  comparedId: '',
}));

export function setAttentionView(change: Partial<AttentionView>): void {
  useAttentionView.setState(change);
}

type Marks = Settings['attentionMarks'];

/** A mark holds for as long as its text stands where it was marked. */
export function marksIn(texts: Texts, marks: Marks): Marks {
  return marks.filter(({ language, span, text }) => sliceSpan(texts[language] ?? '', span) === text);
}

export function setAttentionMarks(marks: readonly MarkedSpan[]): void {
  const texts = useSettings.getState().attentionInput;
  setSetting(
    'attentionMarks',
    marks.map(({ language, span }) => ({ language, span: [...span], text: sliceSpan(texts[language] ?? '', span) })),
  );
}

/** A text in the model's target language is inspected in place of the model's own translation. */
export function openInAttention(texts: Texts, terms: Row['terms'] = []): void {
  setSetting('attentionInput', texts);
  setAttentionMarks(terms.flatMap((mark) => Object.entries(mark).map(([language, span]) => ({ language, span }))));
  goTo('attention');
}

export interface Attended {
  readonly maps: Inspection['maps'];
  /** The compared version on the same output, and what it would write itself. */
  readonly compared?: { readonly id: string; readonly maps: Inspection['maps']; readonly translation: string };
  readonly comparisonError?: unknown;
}

export async function attendWith(
  modelId: string,
  comparedId: string | undefined,
  request: AttentionRequest,
  signal: AbortSignal,
): Promise<Attended> {
  const maps = await engine.call('attend', modelId, request, { signal });
  if (!comparedId) return { maps };
  const sentence = { sources: maps.sources, target: maps.language };
  try {
    const other = await engine.call('attend', comparedId, { ...sentence, output: maps.output }, { signal });
    const [own] = await engine.call('continueSentence', comparedId, { ...sentence, prefix: '' });
    return { maps, compared: { id: comparedId, maps: other, translation: own.text } };
  } catch (comparisonError) {
    return { maps, comparisonError };
  }
}

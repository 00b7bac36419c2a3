// Finds where a frame's slot lands in its translation, by substitution and for any language pair. A probe is a word
// that the model always translates the same way. If a frame filled with it gives that translation once, the pair
// with both cut out is a carrier, into which any term can be put.
import { fill, type Frame, SLOT_KINDS, type SlotKind } from '../../core/carriers/frames.ts';
import type { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import { findTargets } from '../../core/terms/targets.ts';
import { wordsOf } from '../../core/terms/writing.ts';

export interface Probe {
  readonly kind: SlotKind;
  readonly source: string;
  readonly target: string;
}

export interface Carrier {
  readonly frame: Frame;
  /** The translation, on each side of the slot. */
  readonly before: string;
  readonly after: string;
}

export type TranslateTexts = (texts: readonly string[]) => Promise<string[]>;

const CANDIDATES_A_KIND = 20;
const TRIAL_FRAMES = 8;
const PROBES_A_KIND = 8;
/** A probe's translation is in at least this share of its trials, */
const STEADY = 0.6;
/** and in at most this share of other words' trials. */
const DISTINCT = 0.05;
const LONGEST_PHRASE = 3;
const TRIES_A_FRAME = 3;

function phrasesOf(text: string, language: Language): Set<string> {
  const words = wordsOf(text, language);
  return new Set(
    words.flatMap(({ start }, i) => words.slice(i, i + LONGEST_PHRASE).map(({ end }) => text.slice(start, end))),
  );
}

function tally(sets: readonly Set<string>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const set of sets) for (const item of set) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** `piecesIn` counts a word's tokens; the fewer, the better the model knows it. */
export async function findProbes(
  frames: readonly Frame[],
  target: Language,
  translate: TranslateTexts,
  piecesIn: (word: string) => number,
): Promise<Probe[]> {
  const probes: Probe[] = [];
  for (const kind of SLOT_KINDS) {
    const alike = frames.filter((frame) => frame.kind === kind && frame.use === 'train');
    const uses = tally(alike.map((frame) => new Set([frame.filler])));
    const words = [...uses.keys()]
      .sort((a, b) => piecesIn(a) - piecesIn(b) || uses.get(b)! - uses.get(a)!)
      .slice(0, CANDIDATES_A_KIND);
    const trials = alike
      .filter((frame) => frame.before !== '')
      .sort((a, b) => fill(a, '').length - fill(b, '').length)
      .slice(0, TRIAL_FRAMES);
    const outputs = await translate(words.flatMap((word) => trials.map((frame) => fill(frame, word))));
    const phrases = outputs.map((output) => phrasesOf(output, target));
    const everywhere = tally(phrases);
    const found = words.flatMap((source, i) =>
      [...tally(phrases.slice(i * trials.length, (i + 1) * trials.length))]
        .filter(
          ([phrase, count]) =>
            count >= STEADY * trials.length && everywhere.get(phrase)! - count <= DISTINCT * outputs.length,
        )
        .sort(([a, countA], [b, countB]) => countB - countA || b.length - a.length)
        .slice(0, 1)
        .map(([phrase, count]) => ({ probe: { kind, source, target: phrase }, count })),
    );
    probes.push(
      ...found
        .sort((a, b) => b.count - a.count)
        .slice(0, PROBES_A_KIND)
        .map(({ probe }) => probe),
    );
  }
  return probes;
}

export async function findCarriers(
  frames: readonly Frame[],
  probes: readonly Probe[],
  target: Language,
  translate: TranslateTexts,
  random: Random,
): Promise<Carrier[]> {
  const carriers: Carrier[] = [];
  let open = frames.filter((frame) => probes.some((probe) => probe.kind === frame.kind));
  for (let attempt = 0; attempt < TRIES_A_FRAME; attempt++) {
    const chosen = open.map((frame) => random.pick(probes.filter((probe) => probe.kind === frame.kind)));
    const outputs = await translate(open.map((frame, i) => fill(frame, chosen[i].source)));
    open = open.filter((frame, i) => {
      const places = findTargets([chosen[i].target], target)(outputs[i]);
      if (places.length !== 1 || fill(frame, '').includes(chosen[i].source)) return true;
      carriers.push({ frame, before: outputs[i].slice(0, places[0].start), after: outputs[i].slice(places[0].end) });
      return false;
    });
  }
  return carriers;
}

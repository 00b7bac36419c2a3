// Choosing a sentence, or words in it, by pointer or by keyboard.
import type { Language } from '../../core/rows/row.ts';
import { wordsOf } from '../../core/terms/writing.ts';
import { type TextRange, trimRange } from '../../core/text/sentences.ts';

export interface Pick {
  readonly sentence: number;
  readonly words?: TextRange;
}

const characters = new Intl.Segmenter();

/** Each sentence is an element with its place in `data-sentence`. A selection across sentences picks nothing. */
export function pickOfSelection(output: HTMLElement, selection: Selection | null): Pick | undefined {
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !output.contains(range.commonAncestorContainer)) return undefined;
  const picks = [...output.querySelectorAll<HTMLElement>('[data-sentence]')]
    .filter((element) => range.intersectsNode(element))
    .map((element) => {
      const text = element.textContent;
      function offsetOf(node: Node, offset: number): number {
        const before = new Range();
        before.setStart(element, 0);
        before.setEnd(node, offset);
        return Math.min(text.length, before.toString().length);
      }
      const [start, end] = [
        offsetOf(range.startContainer, range.startOffset),
        offsetOf(range.endContainer, range.endOffset),
      ];
      return { sentence: Number(element.dataset.sentence), words: trimRange(text, { start, end }) };
    });
  const selected = picks.filter(({ words }) => words.end > words.start);
  if (selected.length > 0) return selected.length === 1 ? selected[0] : undefined;
  return picks[0] && { sentence: picks[0].sentence };
}

function resize(text: string, { start, end }: TextRange, step: number): TextRange {
  const character = characters.segment(text).containing(step > 0 ? end : end - 1);
  if (!character) return { start, end };
  const moved = character.index + (step > 0 ? character.segment.length : 0);
  return { start, end: moved > start ? moved : end };
}

/** Undefined for a key that does not move. */
export function pickAfterKey(
  { key, shiftKey }: { readonly key: string; readonly shiftKey: boolean },
  texts: readonly string[],
  language: Language,
  pick: Pick | undefined,
): Pick | undefined {
  const { sentence = 0, words } = pick ?? {};
  const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
  const neighbour = Math.max(0, Math.min(texts.length - 1, sentence + step));
  if (key === 'Home' || key === 'End') return { sentence: key === 'Home' ? 0 : texts.length - 1 };
  if (key === 'ArrowUp' || key === 'ArrowDown') return { sentence: pick ? neighbour : 0 };
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  const text = texts[sentence];
  if (shiftKey && words) return { sentence, words: resize(text, words, step) };
  const all = wordsOf(text, language);
  const next =
    step > 0
      ? all.find(({ end }) => end > (words?.end ?? 0))
      : all.findLast(({ start }) => start < (words?.start ?? Infinity));
  if (!next) return neighbour === sentence ? pick : { sentence: neighbour };
  // What is left of a word that the selection had cut comes first, so that any character can begin one.
  return { sentence, words: { start: step > 0 ? Math.max(next.start, words?.end ?? 0) : next.start, end: next.end } };
}

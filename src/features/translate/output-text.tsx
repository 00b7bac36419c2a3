import { diffWords } from 'diff';
import {
  Fragment,
  type KeyboardEvent,
  memo,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import type { Language } from '../../core/rows/row.ts';
import { spanToUtf16 } from '../../core/rows/spans.ts';
import { writingOf } from '../../core/terms/writing.ts';
import type { TextRange } from '../../core/text/sentences.ts';
import type { ShownSentence } from './columns.ts';
import { type Pick, pickAfterKey, pickOfSelection } from './picking.ts';

interface Layer {
  readonly ranges: readonly TextRange[];
  readonly wrap: (content: ReactNode, key: number) => ReactNode;
}

/** The text in a range, with the first layer's elements outermost. */
function layered(text: string, { start, end }: TextRange, [layer, ...inner]: readonly Layer[]): ReactNode {
  if (!layer) return text.slice(start, end);
  const parts: ReactNode[] = [];
  let done = start;
  const plain = (until: number) => (
    <Fragment key={-1 - done}>{layered(text, { start: done, end: until }, inner)}</Fragment>
  );
  for (const range of layer.ranges) {
    const inside = { start: Math.max(done, range.start), end: Math.min(end, range.end) };
    if (inside.start >= inside.end) continue;
    parts.push(plain(inside.start), layer.wrap(layered(text, inside, inner), inside.start));
    done = inside.end;
  }
  return [...parts, plain(end)];
}

function additions(before: string, text: string, language: Language): TextRange[] {
  let end = 0;
  return diffWords(before, text, { intlSegmenter: writingOf(language).words }).flatMap(({ added, removed, value }) => {
    if (removed) return [];
    end += value.length;
    return added ? [{ start: end - value.length, end }] : [];
  });
}

interface SentenceProps {
  readonly sentence: ShownSentence;
  readonly place: number;
  readonly language: Language;
  readonly before?: string;
  readonly pick?: Pick;
}

const OutputSentence = memo(function OutputSentence({ sentence, place, language, before, pick }: SentenceProps) {
  const { text, terms, flags, gap } = sentence;
  const layers: Layer[] = [
    {
      ranges: terms.map((span) => spanToUtf16(text, span)).map(([start, end]) => ({ start, end })),
      wrap: (content, key) => <mark key={key}>{content}</mark>,
    },
    {
      ranges: before === undefined ? [] : additions(before, text, language),
      wrap: (content, key) => <ins key={key}>{content}</ins>,
    },
    {
      ranges: pick?.words ? [pick.words] : [],
      wrap: (content, key) => (
        <span key={key} className="picked-words">
          {content}
        </span>
      ),
    },
  ];
  return (
    <>
      {gap}
      <span data-sentence={place} data-picked={pick && ''} data-flagged={flags.length > 0 ? '' : undefined}>
        {layered(text, { start: 0, end: text.length }, layers)}
      </span>
    </>
  );
});

interface OutputTextProps {
  readonly label: string;
  readonly describedBy: string;
  readonly language: Language;
  readonly sentences: readonly ShownSentence[];
  /** Another version's sentences, to highlight what differs from them. */
  readonly before?: readonly ShownSentence[];
  readonly pick?: Pick;
  /** `settled` is true when she has finished choosing: the pointer is up, or Enter was pressed. */
  readonly onPick: (pick: Pick | undefined, settled: boolean) => void;
}

export function OutputText({
  label,
  describedBy,
  language,
  sentences,
  before,
  pick,
  onPick,
}: OutputTextProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);

  // A drag may end outside the text.
  const release = useEffectEvent(() => {
    const picked = pressed.current && pickOfSelection(box.current!, getSelection());
    pressed.current = false;
    if (picked) onPick(picked, picked.words !== undefined);
  });
  useEffect(() => {
    const listener = () => release();
    document.addEventListener('mouseup', listener);
    return () => document.removeEventListener('mouseup', listener);
  }, []);

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const texts = sentences.map(({ text }) => text);
    const moved = pickAfterKey(event, texts, language, pick);
    if (moved) onPick(moved, false);
    else if (event.key === 'Enter') onPick(pick ?? { sentence: 0 }, true);
    else if (event.key === 'Escape') onPick(undefined, false);
    else return;
    event.preventDefault();
  }

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a textarea cannot hold marks.
      role="textbox"
      ref={box}
      className="output-text"
      aria-readonly
      aria-multiline
      aria-label={label}
      aria-describedby={describedBy}
      tabIndex={0}
      onKeyDown={press}
      onMouseDown={({ button }) => (pressed.current = button === 0)}
    >
      <p className="sentence" lang={language} dir="auto">
        {sentences.map((sentence, place) => (
          <OutputSentence
            key={place}
            sentence={sentence}
            place={place}
            language={language}
            before={before?.[place]?.text}
            pick={pick?.sentence === place ? pick : undefined}
          />
        ))}
      </p>
    </div>
  );
}

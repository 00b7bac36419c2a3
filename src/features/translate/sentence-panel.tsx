// One sentence at close range: the beam's other hypotheses, each token's confidence, and a beginning of her own.
import { type CSSProperties, type ReactElement, useId, useRef, useState } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { sliceSpan } from '../../core/rows/spans.ts';
import { continueFrom, dropRevision, revise } from '../../state/translation.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { MarkedText } from '../../ui/sentence.tsx';
import type { ShownSentence } from './columns.ts';

interface SentenceProps {
  readonly modelId: string;
  readonly target: Language;
  readonly sentence: ShownSentence;
}

function Alternatives({ modelId, target, sentence }: SentenceProps): ReactElement {
  const m = useMessages();
  const group = useId();
  const { sources, alternatives } = sentence;
  return (
    <fieldset>
      <legend className="hint">{m.translate.sentence.alternatives}</legend>
      {alternatives.map((chosen) => (
        <label key={chosen.text} className="choice">
          <input
            type="radio"
            name={group}
            checked={chosen.text === sentence.text}
            onChange={() => revise({ modelId, sources, alternatives, chosen })}
          />
          <span>
            <MarkedText language={target} text={chosen.text} spans={chosen.terms} />
          </span>
          {chosen.flags.length > 0 && <span className="hint">{m.translate.toCheck(chosen.flags.length)}</span>}
        </label>
      ))}
    </fieldset>
  );
}

function Confidence({ target, sentence: { text, alternatives } }: SentenceProps): ReactElement | null {
  const m = useMessages();
  const id = useId();
  const tokens = alternatives.find((alternative) => alternative.text === text)?.tokens ?? [];
  if (tokens.length === 0) return null;
  return (
    <div>
      <h3 id={id} className="hint">
        {m.translate.sentence.confidence}
      </h3>
      <ol className="plain-list confidence" aria-labelledby={id}>
        {tokens.map(({ span, confidence }) => (
          <li key={span[0]} style={{ '--confidence': confidence } as CSSProperties}>
            <span lang={target}>{sliceSpan(text, span).trim()}</span>
            <data className="hint" value={confidence}>
              {m.translate.sentence.percent(confidence)}
            </data>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Beginning({ modelId, target, sentence: { sources, text, revised } }: SentenceProps): ReactElement {
  const m = useMessages();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<{ readonly over: string; readonly text: string }>();
  const [state, setState] = useState<{ readonly busy?: boolean; readonly error?: unknown }>({});

  async function submit(): Promise<void> {
    if (state.busy) return;
    const { value, selectionEnd } = box.current!;
    setState({ busy: true });
    try {
      await continueFrom(modelId, sources, target, value.slice(0, selectionEnd));
      setTyped(undefined);
      setState({});
    } catch (error) {
      setState({ error });
    }
  }

  return (
    <div className="beginning">
      <label className="hint" htmlFor={id}>
        {m.translate.sentence.beginning}
      </label>
      <textarea
        ref={box}
        id={id}
        className="input"
        lang={target}
        dir="auto"
        spellCheck={false}
        aria-describedby={`${id}-hint`}
        value={typed?.over === text ? typed.text : text}
        onChange={(event) => setTyped({ over: text, text: event.target.value })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          void submit();
        }}
      />
      <div className="cluster">
        <span id={`${id}-hint`} className="hint">
          {state.busy ? m.translate.translating : m.translate.sentence.beginningHint}
        </span>
        <div className="cluster push">
          {revised && (
            <button className="button small quiet" onClick={() => dropRevision(modelId, sources)}>
              {m.translate.sentence.restore}
            </button>
          )}
          <button className="button small" onClick={() => void submit()}>
            {m.translate.sentence.continue}
          </button>
        </div>
      </div>
      {state.error !== undefined && <ErrorNotice error={state.error} />}
    </div>
  );
}

export function SentenceDetails(props: SentenceProps): ReactElement {
  const m = useMessages();
  if (props.sentence.alternatives.length === 0) return <p className="muted">{m.translate.sentence.unchanged}</p>;
  return (
    <div className="columns">
      <Alternatives {...props} />
      <div className="stack">
        <Beginning {...props} />
        <Confidence {...props} />
      </div>
    </div>
  );
}

// From a wrong word in the output to a taught term.
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import type { Language, Texts } from '../../core/rows/row.ts';
import { spansOf } from '../../core/rows/spans.ts';
import type { TextRange } from '../../core/text/sentences.ts';
import {
  correctedRow,
  findExpression,
  proposeExpressions,
  teachCorrection,
  useCorrection,
} from '../../state/correction.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { useTeaching } from '../../state/teaching.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { MarkedText } from '../../ui/sentence.tsx';
import { useQuery } from '../../ui/use-query.ts';
import type { ShownSentence } from './columns.ts';

interface TermFieldProps {
  readonly label: string;
  readonly language: Language;
  readonly value: string;
  readonly note?: string;
  readonly invalid?: boolean;
  /** Takes the focus with its text selected, so that typing replaces it and copying still works. */
  readonly first?: boolean;
  readonly onChange: (value: string) => void;
}

function TermField({ label, language, value, note, invalid, first, onChange }: TermFieldProps): ReactElement {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!first) return;
    input.current!.focus();
    input.current!.select();
  }, [first]);
  return (
    <div className="term-field">
      <label className="hint" htmlFor={id}>
        {label}
      </label>
      <input
        ref={input}
        id={id}
        className="input"
        lang={language}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        aria-invalid={invalid}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <output id={`${id}-note`} className="hint">
        {note}
      </output>
    </div>
  );
}

interface TermFormProps {
  readonly model: CurrentModel;
  readonly sentence: ShownSentence;
  readonly wrong: TextRange;
  /** What is selected in each source box. */
  readonly selected: Texts;
  readonly onTaught: () => void;
}

export function TermForm({
  model,
  sentence: { sources, text: output },
  wrong,
  selected,
  onTaught,
}: TermFormProps): ReactElement {
  const m = useMessages();
  const { target } = model;
  const languages = Object.keys(sources);
  const wrongText = output.slice(wrong.start, wrong.end);
  const [typed, setTyped] = useState<string>();
  const [edits, setEdits] = useState<Readonly<Record<Language, { text: string; selected?: string }>>>({});
  const running = useCorrection(({ run }) => run?.phase === 'running');
  const busy = useTeaching(({ job }) => job.phase === 'running');
  const isFound = (language: Language, text = '') => findExpression(sources[language], language, text) !== undefined;

  // Of what she typed and what she selected, the later counts.
  function ownExpression(language: Language): string | undefined {
    const edit = edits[language];
    const chosen = isFound(language, selected[language]) ? selected[language].trim() : undefined;
    return edit && (!chosen || edit.selected === selected[language]) ? edit.text : chosen;
  }
  const right = (typed ?? wrongText).trim();
  const draft = { sources, target, output, wrong, right, expressions: {} };
  const wanted =
    typed !== undefined && right !== '' && languages.some((language) => ownExpression(language) === undefined);
  const proposal = useQuery(wanted ? { modelId: model.id, draft } : null, async (request, signal) =>
    request ? proposeExpressions(request.modelId, request.draft, signal) : undefined,
  );
  const expressions = Object.fromEntries(
    languages.map((language) => [language, ownExpression(language) ?? proposal.data?.[language] ?? '']),
  );
  const given = languages.filter((language) => expressions[language].trim());
  const ready = right !== '' && given.length > 0 && given.every((language) => isFound(language, expressions[language]));
  const correction = { ...draft, expressions };
  const row = correctedRow(correction);

  async function teach(): Promise<void> {
    const name = m.teach.versionName([right], useModels.getState().versions.length + 1);
    if (await teachCorrection(model, correction, name)) onTaught();
  }
  function noteOn(language: Language): string {
    if (given.includes(language) && !isFound(language, expressions[language])) return m.translate.term.notFound;
    const finding = wanted && proposal.pending && ownExpression(language) === undefined;
    return finding ? m.translate.term.finding : m.translate.term.expressionHint;
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (ready && !busy) attempt(teach());
      }}
    >
      <fieldset className="term-fields" disabled={running}>
        <TermField
          first
          label={m.translate.term.right}
          language={target}
          value={typed ?? wrongText}
          onChange={setTyped}
        />
        {languages.map((language) => (
          <TermField
            key={language}
            label={m.translate.term.expression(language)}
            language={language}
            value={expressions[language]}
            note={noteOn(language)}
            invalid={noteOn(language) === m.translate.term.notFound}
            onChange={(text) => setEdits({ ...edits, [language]: { text, selected: selected[language] } })}
          />
        ))}
        <button className="button primary" disabled={!ready || busy}>
          {m.translate.term.start}
        </button>
      </fieldset>
      {busy && !running && <p className="hint">{m.translate.term.busy}</p>}
      {proposal.error !== undefined && <ErrorNotice error={proposal.error} onRetry={proposal.retry} />}
      <figure className="pair">
        <figcaption className="hint">{m.translate.term.pair}</figcaption>
        {Object.entries(row.texts).map(([language, text]) => (
          <MarkedText key={language} language={language} text={text} spans={spansOf(row, language)} />
        ))}
      </figure>
    </form>
  );
}

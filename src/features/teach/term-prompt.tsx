import { type ReactElement, type ReactNode, useState } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { tidy } from '../../core/terms/collect.ts';
import type { Term } from '../../core/terms/term.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { Prompt } from '../../ui/overlays.tsx';

interface TermPromptProps {
  readonly title: string;
  readonly hint: string;
  readonly confirm: string;
  readonly term: Term;
  /** Each gets a field, whether or not the term has a source in it. */
  readonly languages: readonly Language[];
  readonly fixedTarget?: boolean;
  readonly onConfirm: (term: Term) => void;
  readonly onClose: () => void;
}

function TermField({
  language,
  children,
}: {
  readonly language: Language;
  readonly children: ReactNode;
}): ReactElement {
  const m = useMessages();
  return (
    <label className="term-field">
      {m.teach.sourceIn(language)}
      {children}
    </label>
  );
}

/** Asks for a term's sources and its target. */
export function TermPrompt({
  hint,
  term,
  languages,
  fixedTarget,
  onConfirm,
  ...prompt
}: TermPromptProps): ReactElement {
  const m = useMessages();
  const [target, setTarget] = useState(term.target);
  const [fields, setFields] = useState(() =>
    languages.flatMap((language) => {
      const own = term.sources.filter((source) => source.language === language);
      return own.length > 0 ? own : [{ language, text: '' }];
    }),
  );
  const sources = fields.map(({ language, text }) => ({ language, text: tidy(text) })).filter(({ text }) => text);
  const textInput = { className: 'input', dir: 'auto', spellCheck: false, autoComplete: 'off' };
  return (
    <Prompt {...prompt} onConfirm={() => onConfirm({ ...term, target: tidy(target), sources })}>
      <p className="hint">{hint}</p>
      {fields.map(({ language, text }, index) => (
        <TermField key={index} language={language}>
          <input
            {...textInput}
            ref={(input) => input?.setCustomValidity(sources.length === 0 ? m.teach.needsSource(languages) : '')}
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- the first field of a dialog that was just asked for
            autoFocus={index === 0}
            lang={language}
            value={text}
            onChange={(event) => setFields(fields.with(index, { language, text: event.target.value }))}
          />
        </TermField>
      ))}
      <TermField language={term.language}>
        <input
          {...textInput}
          required
          pattern=".*\S.*"
          readOnly={fixedTarget}
          lang={term.language}
          value={target}
          onChange={(event) => setTarget(event.target.value)}
        />
      </TermField>
    </Prompt>
  );
}

import { type CSSProperties, type ReactElement, useId, useState } from 'react';
import type { Language, Texts } from '../core/rows/row.ts';
import { useMessages } from './messages/context.ts';

interface SourceBoxProps {
  readonly language: Language;
  readonly text: string;
  readonly placeholder?: string;
  readonly onChange: (text: string) => void;
  readonly onSelect: (selected: string) => void;
}

function SourceBox({ language, text, placeholder, onChange, onSelect }: SourceBoxProps): ReactElement {
  const m = useMessages();
  const id = useId();
  // While an input method is composing, the box holds a reading that is not yet the user's text.
  const [composing, setComposing] = useState<string>();
  return (
    <div className="panel source-box">
      <label htmlFor={id}>{m.language(language)}</label>
      <textarea
        id={id}
        className="sentence"
        lang={language}
        dir="auto"
        // Some browsers' spelling checkers send the text to a server.
        spellCheck={false}
        placeholder={placeholder ?? m.common.typeIn(language)}
        value={composing ?? text}
        onChange={({ target }) => (composing === undefined ? onChange : setComposing)(target.value)}
        onSelect={({ currentTarget: box }) => onSelect(box.value.slice(box.selectionStart, box.selectionEnd))}
        onCompositionStart={() => setComposing(text)}
        onCompositionEnd={({ currentTarget }) => {
          setComposing(undefined);
          onChange(currentTarget.value);
        }}
      />
    </div>
  );
}

interface SourceBoxesProps {
  readonly languages: readonly Language[];
  readonly texts: Texts;
  readonly placeholders?: Texts;
  readonly onChange: (texts: Texts) => void;
  /** Gets an empty text when the selection is given up. */
  readonly onSelect?: (language: Language, selected: string) => void;
  /** The height of an empty box. It grows with its text. */
  readonly lines?: number;
}

export function SourceBoxes({
  languages,
  texts,
  placeholders,
  onChange,
  onSelect,
  lines = 1,
}: SourceBoxesProps): ReactElement {
  return (
    <div className="columns" style={{ '--lines': lines } as CSSProperties}>
      {languages.map((language) => (
        <SourceBox
          key={language}
          language={language}
          text={texts[language] ?? ''}
          placeholder={placeholders?.[language]}
          onChange={(text) => onChange({ ...texts, [language]: text })}
          onSelect={(selected) => onSelect?.(language, selected)}
        />
      ))}
    </div>
  );
}

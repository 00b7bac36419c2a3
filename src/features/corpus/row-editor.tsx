import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Language, Span } from '../../core/rows/row.ts';
import { sliceSpan, spansOf } from '../../core/rows/spans.ts';
import { deleteRows, type Entry, updateRow } from '../../state/corpus.ts';
import type { CurrentModel } from '../../state/models.ts';
import type { TextEdit } from '../../ui/editor/text-edit.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Waiting } from '../../ui/placeholders.tsx';
import { editRow, markSpan, removeMark } from './marking.ts';
import { MaskView } from './mask-view.tsx';

const SpanEditor = lazy(async () => ({ default: (await import('../../ui/editor/span-editor.tsx')).SpanEditor }));

interface LanguageFieldProps {
  readonly entry: Entry;
  readonly language: Language;
  readonly target: Language;
  readonly part: 'source' | 'target' | 'other';
  readonly focusAtFirst: boolean;
}

function LanguageField({
  entry: { key, row },
  language,
  target,
  part,
  focusAtFirst,
}: LanguageFieldProps): ReactElement {
  const m = useMessages();
  const [selection, setSelection] = useState<Span>();
  const action = part === 'target' ? m.corpus.markTarget : m.corpus.markSource;
  const mark = (span: Span) => updateRow(key, (latest) => markSpan(latest, language, span));
  const edit = (edits: readonly TextEdit[]) =>
    updateRow(key, (latest) => edits.reduce((edited, each) => editRow(edited, language, each, target), latest));
  return (
    <div className="language-field">
      <div className="cluster">
        <h3>{m.language(language)}</h3>
        <span className="hint">{m.corpus.role[part]}</span>
        <button
          className="button small push"
          aria-label={m.corpus.markIn(action, language)}
          title={m.corpus.markKey}
          disabled={!selection}
          onClick={() => selection && mark(selection)}
        >
          {action}
        </button>
      </div>
      <div className="editor-frame">
        <SpanEditor
          label={m.corpus.editorLabel(language)}
          language={language}
          text={row.texts[language] ?? ''}
          spans={spansOf(row, language)}
          focusAtFirst={focusAtFirst}
          onEdit={edit}
          onSelect={setSelection}
          onMark={mark}
        />
      </div>
    </div>
  );
}

interface MarksProps {
  readonly entry: Entry;
  readonly languages: readonly Language[];
  readonly target: Language;
}

function Marks({ entry: { key, row }, languages, target }: MarksProps): ReactElement {
  const m = useMessages();
  if (row.terms.length === 0) return <p className="muted marks">{m.corpus.noMarks(target)}</p>;
  return (
    <ul className="cluster plain-list marks" aria-label={m.corpus.marks}>
      {row.terms.map((mark, index) => {
        const sides = languages
          .filter((language) => mark[language])
          .map((language) => ({ language, text: sliceSpan(row.texts[language], mark[language]) }));
        return (
          <li key={index}>
            {sides.map(({ language, text }) => (
              <span key={language} lang={language}>
                {text}
              </span>
            ))}
            {!mark[target] && <span className="hint">{m.corpus.needsTarget(target)}</span>}
            <button
              className="button small quiet"
              aria-label={m.corpus.removeMark(sides.at(-1)?.text ?? '')}
              onClick={() => updateRow(key, (latest) => removeMark(latest, index))}
            >
              <Icon name="close" />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

interface RowEditorProps {
  readonly entry: Entry;
  readonly position: number;
  /** The target is the last. */
  readonly languages: readonly Language[];
  readonly model?: CurrentModel;
}

export function RowEditor({ entry, position, languages, model }: RowEditorProps): ReactElement {
  const m = useMessages();
  const { texts } = entry.row;
  const target = languages.at(-1) ?? '';
  const partOf = (language: Language) => {
    if (language === target) return 'target';
    return !model || model.sources.includes(language) ? 'source' : 'other';
  };
  // A row that was just added opens where typing goes on, but moving through the list must not lose the focus.
  const [focused] = useState(() => {
    if (document.activeElement?.closest('.row-list') || texts[target]) return undefined;
    return Object.keys(texts).length > 0 ? target : languages[0];
  });
  // Fixed while the row is open, so that a box does not vanish when its text is deleted.
  const [ownLanguages] = useState(() => Object.keys(texts));
  const shown = languages.filter((language) => partOf(language) !== 'other');
  const fields = [
    ...new Set([...shown.slice(0, -1), ...ownLanguages.filter((language) => language !== target), ...shown.slice(-1)]),
  ];
  return (
    <section className="panel row-editor" aria-label={m.corpus.row(position)}>
      <div className="panel-header">
        <h2>{m.corpus.row(position)}</h2>
        {typeof entry.row.meta?.['origin'] === 'string' && <span className="hint">{entry.row.meta['origin']}</span>}
        <button className="button small quiet push" onClick={() => deleteRows([entry.key])}>
          <Icon name="trash" />
          {m.corpus.deleteRow}
        </button>
      </div>
      <div className="stack padded">
        <Suspense fallback={<Waiting>{m.common.loading}</Waiting>}>
          {fields.map((language) => (
            <LanguageField
              key={language}
              entry={entry}
              language={language}
              target={target}
              part={partOf(language)}
              focusAtFirst={language === focused}
            />
          ))}
        </Suspense>
        <Marks entry={entry} languages={fields} target={target} />
      </div>
      {model && <MaskView row={entry.row} model={model} />}
    </section>
  );
}

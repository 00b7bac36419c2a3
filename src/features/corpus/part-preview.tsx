// One file, sheet or member of an archive: what was detected in it, and the means to correct that.
import { type ReactElement, useMemo, useState } from 'react';
import type { PartSummary } from '../../core/formats/import-preview.ts';
import type { PartChoices, TextFormat } from '../../core/formats/import-types.ts';
import { namedLanguages } from '../../core/rows/language.ts';
import type { Language } from '../../core/rows/row.ts';
import { chooseForPart } from '../../state/corpus-files.ts';
import { SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Notice } from '../../ui/notice.tsx';
import { PartLines } from './import-report.tsx';

const ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'Shift_JIS',
  'EUC-JP',
  'ISO-2022-JP',
  'GB18030',
  'Big5',
  'EUC-KR',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1256',
];
/** Besides those that hold text, which are always shown. */
const COLUMNS_SHOWN = 30;
const LEAVE_OUT = '-';

interface PartPreviewProps {
  readonly part: PartSummary;
  readonly choices: PartChoices;
  /** The languages that she is likely to mean. */
  readonly likely: readonly Language[];
}

function Columns({ part, choices, likely }: PartPreviewProps): ReactElement {
  const m = useMessages();
  const all = useMemo(() => namedLanguages().sort((a, b) => m.language(a).localeCompare(m.language(b))), [m]);
  const first = [...new Set([...part.columns.flatMap(({ language }) => language ?? []), ...likely])];
  const optionsOf = (languages: readonly Language[]) =>
    languages.map((language) => (
      <option key={language} value={language}>
        {m.language(language)}
      </option>
    ));
  function choose(index: number, value: string): void {
    const chosen = value === LEAVE_OUT ? null : value || undefined;
    const columns = part.columns.map((_, place) => (place === index ? chosen : choices.columns?.[place]));
    chooseForPart(part.name, { columns });
  }
  return (
    <div className="part-columns">
      {part.columns.map(({ label, use, language, samples }, index) => {
        if (use !== 'text' && index >= COLUMNS_SHOWN) return undefined;
        const chosen = choices.columns?.[index];
        const value = chosen === null || (!chosen && use === 'ignored') ? LEAVE_OUT : (chosen ?? language ?? '');
        return (
          <div key={label} className={use === 'text' ? 'part-column text' : 'part-column'}>
            <strong className="truncate">{label}</strong>
            <select
              className="input"
              aria-label={m.corpus.columnUse(label)}
              aria-invalid={use === 'text' && !language}
              value={value}
              onChange={({ target }) => choose(index, target.value)}
            >
              {(value === '' || chosen !== undefined) && (
                <option value="">
                  {m.corpus.columnUses[value ? 'detected' : use === 'text' ? 'unknown' : 'kept']}
                </option>
              )}
              {optionsOf(first)}
              <option value={LEAVE_OUT}>{m.corpus.columnUses.ignored}</option>
              <optgroup label={m.corpus.otherLanguages}>
                {optionsOf(all.filter((other) => !first.includes(other)))}
              </optgroup>
            </select>
            {samples.map((sample, place) => (
              <p key={place} className="truncate" lang={language}>
                {sample}
              </p>
            ))}
          </div>
        );
      })}
    </div>
  );
}

function Settings({ part, choices }: Omit<PartPreviewProps, 'likely'>): ReactElement {
  const m = useMessages();
  const choose = (changed: PartChoices) => chooseForPart(part.name, changed);
  const encoding = choices.encoding ?? part.encoding;
  const format = choices.format ?? part.format;
  const unknown = { value: undefined, name: m.corpus.notDetected };
  const encodings = [...new Set([...ENCODINGS, encoding ?? ENCODINGS[0]])].map((value) => ({ value, name: value }));
  const formats = Object.entries(m.corpus.textFormats).map(([value, name]) => ({ value: value as TextFormat, name }));
  const check = (label: string, checked: boolean, change: (checked: boolean) => PartChoices) => (
    <label className="field">
      <input type="checkbox" checked={checked} onChange={({ target }) => choose(change(target.checked))} />
      {label}
    </label>
  );
  return (
    <div className="cluster part-settings">
      {format !== 'xlsx' && (
        <>
          <SelectField
            label={m.corpus.encoding}
            options={encoding ? encodings : [unknown, ...encodings]}
            value={encoding}
            onChange={(value) => choose({ encoding: value })}
          />
          <SelectField
            label={m.corpus.format}
            options={format ? formats : [unknown, ...formats]}
            value={format}
            onChange={(value) => choose({ format: value, columns: undefined, header: undefined })}
          />
        </>
      )}
      {part.header !== undefined && check(m.corpus.hasHeader, choices.header ?? part.header, (header) => ({ header }))}
      {part.columns.length > 0 &&
        check(m.corpus.isGlossary, choices.glossary ?? part.glossary, (glossary) => ({ glossary }))}
      {check(m.corpus.leaveOut, choices.exclude ?? false, (exclude) => ({ exclude }))}
    </div>
  );
}

/** An archive may have a thousand parts, so one that is folded draws nothing. */
export function PartPreview({ folded, ...props }: PartPreviewProps & { readonly folded: boolean }): ReactElement {
  const m = useMessages();
  const { part, choices } = props;
  const [open, setOpen] = useState(!folded);
  return (
    <details className="panel part-preview" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{part.name}</strong> {choices.exclude ? m.corpus.leftOut : m.corpus.lines.read(part.read)}
      </summary>
      {open && (
        <div className="stack">
          {part.problem && !choices.exclude && (
            <Notice tone={part.problem.kind === 'languages' ? undefined : 'error'}>
              {part.problem.kind === 'languages' && <strong>{m.corpus.chooseLanguages} </strong>}
              {m.phrase(part.problem.message)}
            </Notice>
          )}
          <Settings part={part} choices={choices} />
          {part.columns.length > 0 && <Columns {...props} />}
          <PartLines part={part} />
        </div>
      )}
    </details>
  );
}

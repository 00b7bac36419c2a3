import type { ReactElement, SyntheticEvent } from 'react';
import type { MarkedSpan } from '../../core/attention/units.ts';
import { spanFromUtf16, trimSpan } from '../../core/rows/spans.ts';
import { marksIn, setAttentionMarks } from '../../state/attention.ts';
import type { CurrentModel } from '../../state/models.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { SourceBoxes } from '../../ui/source-boxes.tsx';

interface InputsProps {
  readonly model: CurrentModel;
  readonly onSelect: (selected: MarkedSpan | undefined) => void;
}

/** A box for each source, and one for a translation. */
export function Inputs({ model: { sources, target }, onSelect }: InputsProps): ReactElement {
  const { attention: t } = useMessages();
  const texts = useSettings((settings) => settings.attentionInput);

  function select({ target: box }: SyntheticEvent): void {
    if (!(box instanceof HTMLTextAreaElement)) return;
    const span = trimSpan(box.value, spanFromUtf16(box.value, box.selectionStart, box.selectionEnd));
    onSelect(span[0] < span[1] ? { language: box.lang, span } : undefined);
  }

  return (
    <div className="attention-inputs" onSelect={select}>
      <SourceBoxes
        languages={[...new Set([...sources, target])]}
        texts={texts}
        placeholders={sources.includes(target) ? {} : { [target]: t.outputPlaceholder }}
        onChange={(changed) => setSetting('attentionInput', changed)}
      />
    </div>
  );
}

/** The spans that are outlined, and a button that adds the selected one. */
export function MarkControls({ selected }: { readonly selected?: MarkedSpan }): ReactElement {
  const { attention: t } = useMessages();
  const texts = useSettings((settings) => settings.attentionInput);
  const stored = useSettings((settings) => settings.attentionMarks);
  const marks = marksIn(texts, stored);
  const isNew =
    selected &&
    !marks.some(({ language, span }) => language === selected.language && String(span) === String(selected.span));
  return (
    <>
      {marks.map((mark, index) => (
        <button
          key={index}
          className="button small outlined"
          aria-label={t.unmark(mark.text)}
          onClick={({ currentTarget }) => {
            currentTarget.parentElement!.querySelector<HTMLElement>('.add-outline')!.focus();
            setAttentionMarks(marks.filter((other) => other !== mark));
          }}
        >
          <span className="truncate" lang={mark.language}>
            {mark.text}
          </span>
          <Icon name="close" />
        </button>
      ))}
      <button
        className="button small add-outline"
        title={t.markHint}
        aria-disabled={!isNew}
        onClick={() => isNew && setAttentionMarks([...marks, selected])}
      >
        {t.mark}
      </button>
    </>
  );
}

import { type ReactElement, type SyntheticEvent, useState } from 'react';
import type { MarkedSpan } from '../../core/attention/units.ts';
import type { Texts } from '../../core/rows/row.ts';
import { spanFromUtf16, trimSpan } from '../../core/rows/spans.ts';
import { marksIn, setAttentionMarks } from '../../state/attention.ts';
import type { CurrentModel } from '../../state/models.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { SourceBoxes } from '../../ui/source-boxes.tsx';

/** A box for each source and one for a translation, and the spans that are marked in them. */
export function Inputs({ model }: { readonly model: CurrentModel }): ReactElement {
  const { attention: t } = useMessages();
  const texts = useSettings((settings) => settings.attentionInput);
  const stored = useSettings((settings) => settings.attentionMarks);
  const [selected, setSelected] = useState<MarkedSpan>();
  const languages = [...new Set([...model.sources, model.target])];
  const marks = marksIn(texts, stored).filter(({ language }) => languages.includes(language));
  const isMarked = (wanted: MarkedSpan) =>
    marks.some(({ language, span }) => language === wanted.language && String(span) === String(wanted.span));

  function select({ target: box }: SyntheticEvent): void {
    if (!(box instanceof HTMLTextAreaElement)) return;
    const span = trimSpan(box.value, spanFromUtf16(box.value, box.selectionStart, box.selectionEnd));
    setSelected(span[0] < span[1] ? { language: box.lang, span } : undefined);
  }

  return (
    <div className="attention-inputs" onSelect={select}>
      <SourceBoxes
        languages={languages}
        texts={texts}
        placeholders={model.sources.includes(model.target) ? {} : { [model.target]: t.outputPlaceholder }}
        onChange={(changed: Texts) => setSetting('attentionInput', changed)}
      />
      <div className="cluster">
        <button
          className="button small"
          aria-disabled={!selected || isMarked(selected)}
          onClick={() => selected && !isMarked(selected) && setAttentionMarks([...marks, selected])}
        >
          {t.mark}
        </button>
        {marks.length === 0 && <span className="hint">{t.markHint}</span>}
        {marks.map((mark, index) => (
          <button
            key={index}
            className="button small"
            data-marked
            aria-label={t.unmark(mark.text)}
            onClick={() => setAttentionMarks(marks.filter((other) => other !== mark))}
          >
            <span className="truncate" lang={mark.language}>
              {mark.text}
            </span>
            <Icon name="close" />
          </button>
        ))}
      </div>
    </div>
  );
}

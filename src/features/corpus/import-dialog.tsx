import { type ReactElement, useEffect, useRef } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { cancelImport, chooseForImport, confirmImport, type Draft } from '../../state/corpus-files.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Waiting } from '../../ui/placeholders.tsx';
import { PartPreview } from './part-preview.tsx';
import { Sheet } from '../../ui/sheet.tsx';

/** Beyond this many parts, only those with a problem are open, and only so many of those. */
const PARTS_OPEN = 3;

interface ImportDialogProps {
  readonly draft: Draft;
  readonly languages: readonly Language[];
}

export function ImportDialog({
  draft: { files, choices, phase, preview, error },
  languages,
}: ImportDialogProps): ReactElement {
  const m = useMessages();
  const parts = preview?.parts ?? [];
  const open = parts.toSorted((a, b) => Number(!a.problem) - Number(!b.problem)).slice(0, PARTS_OPEN);
  const ready = phase === 'ready' && preview !== undefined && preview.added + preview.joined + preview.marked > 0;

  // Enter imports a file that needed nothing, but the focus is never taken from a choice that she is making.
  const confirm = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (ready && !document.activeElement?.closest('.sheet :is(input, select, button, summary)'))
      confirm.current!.focus();
  }, [ready]);

  const footer = (
    <>
      <output className="import-outcome">
        {phase === 'ready' ? preview && m.corpus.willImport(preview) : preview && m.corpus.phases[phase]}
      </output>
      <label className="field">
        <input
          type="checkbox"
          checked={choices.dropDuplicates}
          disabled={phase === 'saving'}
          onChange={({ target }) => chooseForImport({ dropDuplicates: target.checked })}
        />
        {m.corpus.skipDuplicates}
      </label>
      <button className="button" disabled={phase === 'saving'} onClick={cancelImport}>
        {m.common.cancel}
      </button>
      <button ref={confirm} className="button primary" disabled={!ready} onClick={() => void confirmImport()}>
        {m.corpus.confirmImport}
      </button>
    </>
  );
  return (
    <Sheet
      title={m.corpus.importTitle(files.map((file) => file.name))}
      className="import-dialog"
      footer={footer}
      onClose={() => phase !== 'saving' && cancelImport()}
    >
      {error !== undefined && (
        <ErrorNotice error={error} onRetry={preview ? undefined : () => chooseForImport({})}>
          {m.corpus.notImported}
        </ErrorNotice>
      )}
      {!preview && phase === 'reading' && <Waiting>{m.corpus.phases.reading}</Waiting>}
      <fieldset className="stack" disabled={phase === 'saving'}>
        {parts.map((part, index) => (
          <PartPreview
            key={`${index} ${part.name}`}
            part={part}
            choices={choices.parts?.[part.name] ?? {}}
            likely={languages}
            folded={!open.includes(part)}
          />
        ))}
      </fieldset>
    </Sheet>
  );
}

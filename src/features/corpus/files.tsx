// The ways in and out of the corpus.
import { type DragEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Button, FileTrigger, TextArea, TextField } from 'react-aria-components';
import type { ExportFormat } from '../../core/formats/export-rows.ts';
import { beginImport, exportCorpus } from '../../state/corpus-files.ts';
import { attempt } from '../../state/problem.ts';
import { download } from '../../ui/download.ts';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Prompt } from '../../ui/overlays.tsx';
import { useCorpusName } from './corpus-picker.tsx';
import { isOutsideScreen } from './shortcuts.ts';

export function ImportButtons(): ReactElement {
  const m = useMessages();
  const [pasting, setPasting] = useState(false);
  return (
    <>
      <FileTrigger allowsMultiple onSelect={(files) => beginImport([...(files ?? [])])}>
        <Button className="button">{m.corpus.import}</Button>
      </FileTrigger>
      <button className="button" onClick={() => setPasting(true)}>
        {m.corpus.paste}
      </button>
      {pasting && (
        <Prompt
          title={m.corpus.pasteTitle}
          confirm={m.corpus.preview}
          onConfirm={(fields) => beginImport([new File([fields.get('text') as string], m.corpus.pastedName)])}
          onClose={() => setPasting(false)}
        >
          <p className="hint">{m.corpus.pasteHint}</p>
          {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the only field of a dialog that was just asked for */}
          <TextField autoFocus isRequired name="text" aria-label={m.corpus.pastedName} className="stack">
            <TextArea className="input paste-box" spellCheck={false} />
          </TextField>
        </Prompt>
      )}
    </>
  );
}

export function ExportButton(): ReactElement {
  const m = useMessages();
  const name = useCorpusName();
  const [busy, setBusy] = useState(false);
  async function save(format: ExportFormat): Promise<void> {
    setBusy(true);
    const file = await exportCorpus(name, format).finally(() => setBusy(false));
    download(file, file.name);
  }
  const label = busy ? m.corpus.exporting : m.corpus.export;
  return <MenuButton label={label} items={m.corpus.formats} onAction={(format) => attempt(save(format))} />;
}

/** Takes files that are dropped on it, and whatever is pasted while no text field has the focus. */
export function DropArea({
  className,
  children,
}: {
  readonly className: string;
  readonly children: ReactNode;
}): ReactElement {
  const m = useMessages();
  const [over, setOver] = useState(false);
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      if (!clipboardData || isOutsideScreen(target as Element) || document.activeElement?.closest('.span-editor'))
        return;
      // A spreadsheet offers a picture of the cells too.
      const text = clipboardData.getData('text/plain');
      const files = [...clipboardData.files].filter((file) => !text || !file.type.startsWith('image/'));
      beginImport(files.length > 0 || !text.trim() ? files : [new File([text], m.corpus.pastedName)]);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, [m]);
  const allowFiles = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent) => {
    setOver(false);
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    beginImport([...event.dataTransfer.files]);
  };
  return (
    <div className={className} onDragOver={allowFiles} onDrop={drop}>
      {children}
      {over && (
        <div className="drop-target" onDragLeave={() => setOver(false)}>
          {m.corpus.dropHere}
        </div>
      )}
    </div>
  );
}

// Files on the Translate screen: the ways to give one, and what became of it.
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { UserError } from '../../core/errors.ts';
import { whenModelOpens } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { setSetting } from '../../state/settings.ts';
import { closeFile, openFile, useFileJob } from '../../state/translation-file.ts';
import { download } from '../../ui/download.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { FoldedFlags } from './flag-list.tsx';
import { Running } from './running.tsx';

export function OpenFile(): ReactElement {
  const m = useMessages();
  const [over, setOver] = useState(false);
  const open = (files: FileList | null) => {
    const [file, another] = files ?? [];
    if (another) attempt(Promise.reject(new UserError(m.translate.file.onlyOne)));
    else if (file) void whenModelOpens().then((model) => openFile(model, file));
  };
  const drag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') open(event.dataTransfer.files);
  });
  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, (event) => drag(event), controller);
    return () => controller.abort();
  }, []);
  return (
    <>
      <FileTrigger onSelect={open}>
        <Button className="button">{m.translate.file.open}</Button>
      </FileTrigger>
      {over && <div className="file-drop">{m.translate.file.dropHere}</div>}
    </>
  );
}

export function FileStatus(): ReactElement | null {
  const m = useMessages();
  const words = m.translate.file;
  const { job } = useFileJob();
  switch (job?.phase) {
    case undefined:
      return null;
    case 'running':
      return (
        <Running label={words.running(job.name)} progress={job.progress} onCancel={closeFile}>
          {words.running(job.name)}{' '}
          <span className="muted">{job.progress && m.translate.progress(job.progress.done, job.progress.total)}</span>
        </Running>
      );
    case 'failed':
      return (
        <ErrorNotice error={job.error} onDismiss={closeFile}>
          <strong>{words.failed(job.name)}</strong>
        </ErrorNotice>
      );
    case 'opened': {
      const restore = () => {
        setSetting('translateInput', job.replaced);
        closeFile();
      };
      const hadText = Object.values(job.replaced).some((text) => text.trim());
      return (
        <Notice action={hadText ? { label: words.restore, run: restore } : undefined} onDismiss={closeFile}>
          {words.opened(job.name)}
        </Notice>
      );
    }
    case 'translated': {
      const { name, bytes, filled, kept, flags } = job.result;
      const save = () => download(new Blob([bytes as Uint8Array<ArrayBuffer>]), name);
      return (
        <Notice action={{ label: words.save(name), run: save }} onDismiss={closeFile}>
          <strong>{job.name}:</strong> {words.done(filled, kept)}
          <FoldedFlags flags={flags.map(({ line, flag }) => ({ flag, place: <strong>{words.line(line)}</strong> }))} />
        </Notice>
      );
    }
  }
}

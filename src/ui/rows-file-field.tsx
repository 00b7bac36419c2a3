import { type ReactElement, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { Language } from '../core/rows/row.ts';
import { ConfirmButton } from './confirm-button.tsx';
import { Icon } from './icon.tsx';
import { useMessages } from './messages/context.ts';
import { ErrorNotice } from './notice.tsx';

interface RowsFileFieldProps {
  readonly name: string;
  readonly hint: string;
  readonly file?: { readonly name: string; readonly rows: readonly unknown[]; readonly refused: number };
  /** How many of its rows have a source and the target. */
  readonly usable?: number;
  readonly target: Language;
  readonly onRead: (file: File) => Promise<void>;
  readonly onForget: () => void;
}

/** A file of rows that a model is scored on. */
export function RowsFileField({
  name,
  hint,
  file,
  usable,
  target,
  onRead,
  onForget,
}: RowsFileFieldProps): ReactElement {
  const m = useMessages();
  const t = m.teach.testFiles;
  const [{ reading, error }, setStatus] = useState<{ reading?: boolean; error?: unknown }>({});
  function read(chosen: File): void {
    setStatus({ reading: true });
    onRead(chosen).then(
      () => setStatus({}),
      (failure: unknown) => setStatus({ error: failure }),
    );
  }
  return (
    <div className="test-file">
      <div className="cluster">
        <h3>{name}</h3>
        <FileTrigger onSelect={(files) => files?.[0] && read(files[0])}>
          <Button className="button small push" aria-label={t.chooseFor(name)} isDisabled={reading}>
            {reading ? t.reading : t.choose}
          </Button>
        </FileTrigger>
      </div>
      {file && (
        <div className="chosen-file">
          <p>
            {file.name}{' '}
            <span className={usable ? 'hint' : 'unusable'}>
              {usable ? t.rows(usable, file.refused + file.rows.length - usable) : t.unusable(target)}
            </span>
          </p>
          <ConfirmButton
            className="button small quiet"
            aria-label={t.forget(file.name)}
            question={m.storage.questions.removeFile(file.name)}
            onConfirm={onForget}
          >
            <Icon name="close" />
          </ConfirmButton>
        </div>
      )}
      <p className="hint">{hint}</p>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}

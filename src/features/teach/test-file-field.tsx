import { type ReactElement, useMemo, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { CurrentModel } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { readTestFile, setTestFile, type TestRole, usableRows, useTestFiles } from '../../state/test-files.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';

export function TestFileField({ use, model }: { readonly use: TestRole; readonly model: CurrentModel }): ReactElement {
  const { testFiles: t } = useMessages().teach;
  const file = useTestFiles((files) => files[use]);
  const usable = useMemo(() => usableRows(use, file, model)?.length, [use, file, model]);
  const [{ reading, error }, setStatus] = useState<{ reading?: boolean; error?: unknown }>({});
  const { name, hint } = t.roles[use];
  function read(chosen: File): void {
    setStatus({ reading: true });
    readTestFile(use, chosen).then(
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
            <span className={usable ? 'hint' : 'verdict bad'}>
              {usable ? t.rows(usable, file.refused + file.rows.length - usable) : t.unusable(model.target)}
            </span>
          </p>
          <button
            type="button"
            className="button small quiet"
            aria-label={t.forget(file.name)}
            onClick={() => attempt(setTestFile(use, undefined))}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
      <p className="hint">{hint}</p>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}

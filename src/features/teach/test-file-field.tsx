import { type ReactElement, useMemo } from 'react';
import type { CurrentModel } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { readTestFile, setTestFile, type TeachingRole, usableRows, useTestFiles } from '../../state/test-files.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { RowsFileField } from '../../ui/rows-file-field.tsx';

export function TestFileField({
  use,
  model,
}: {
  readonly use: TeachingRole;
  readonly model: CurrentModel;
}): ReactElement {
  const { testFiles: t } = useMessages().teach;
  const file = useTestFiles((files) => files[use]);
  const usable = useMemo(() => usableRows(use, file, model)?.length, [use, file, model]);
  return (
    <RowsFileField
      {...t.roles[use]}
      file={file}
      usable={usable}
      target={model.target}
      onRead={(chosen) => readTestFile(use, chosen)}
      onForget={() => attempt(setTestFile(use, undefined))}
    />
  );
}

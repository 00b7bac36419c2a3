import { type ReactElement, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { importModel, useModelImports } from '../../state/model-imports.ts';
import { useModels } from '../../state/models.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { Catalogue } from './catalogue.tsx';
import { Compare } from './compare.tsx';
import { ImportStatus } from './import-status.tsx';
import { Library } from './library.tsx';
import './models.css';

const importChosen = (files: FileList | null) => importModel([...(files ?? [])]);

export function ModelsScreen(): ReactElement {
  const m = useMessages();
  const busy = useModelImports(({ job }) => job?.phase === 'running');
  const hasVersions = useModels((state) => state.versions.length > 0);
  const [comparing, setComparing] = useState(false);
  return (
    <div className="screen">
      <ScreenHeader title={m.shell.screens.models} lead={m.models.lead}>
        <FileTrigger acceptDirectory onSelect={importChosen}>
          <Button className="button" isDisabled={busy}>
            {m.models.add.folder}
          </Button>
        </FileTrigger>
        <FileTrigger acceptedFileTypes={['.zip']} onSelect={importChosen}>
          <Button className="button" isDisabled={busy}>
            {m.models.add.zip}
          </Button>
        </FileTrigger>
      </ScreenHeader>
      <ImportStatus />
      <Library comparing={comparing} onCompare={() => setComparing(!comparing)} />
      {comparing && hasVersions && <Compare onClose={() => setComparing(false)} />}
      <Catalogue busy={busy} />
    </div>
  );
}

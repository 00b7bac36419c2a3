import { type ReactElement, useEffect, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { PROJECT_EXTENSION } from '../../core/project/contract.ts';
import { bytesOf, diskUse } from '../../features/models/family.ts';
import { VersionActions } from '../../features/models/version-actions.tsx';
import { useModels } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import {
  askToPersist,
  clearTemporary,
  exportProject,
  importProject,
  isTransferring,
  refreshSpace,
  showProject,
  type Transfer,
  useProject,
} from '../../state/project.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { download } from '../../ui/download.ts';
import { CheckField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import './dialog.css';

function TransferStatus({ transfer }: { readonly transfer: Transfer }): ReactElement {
  const m = useMessages();
  const t = m.storage.project;
  if (transfer.phase === 'failed') return <ErrorNotice error={transfer.error} />;
  if (transfer.phase === 'exported')
    return <Notice>{t.exported(transfer.file.name, m.models.size(transfer.file.size))}</Notice>;
  if (transfer.phase !== 'imported') return <Notice>{t[transfer.phase]}</Notice>;
  const { summary } = transfer;
  return (
    <Notice>
      <p>{t.imported(summary)}</p>
      {summary.terms > 0 && <p>{t.termsAdded(summary.terms)}</p>}
      {summary.keptOwn > 0 && <p>{t.keptOwn(summary.keptOwn)}</p>}
    </Notice>
  );
}

interface VersionListProps {
  readonly leftOut: readonly string[];
  readonly onChange: (leftOut: readonly string[]) => void;
}

function VersionList({ leftOut, onChange }: VersionListProps): ReactElement | null {
  const m = useMessages();
  const t = m.storage.versions;
  const versions = useModels((state) => state.versions);
  if (versions.length === 0) return null;
  const included = versions.filter(({ id }) => !leftOut.includes(id));
  return (
    <fieldset className="project-versions">
      <legend>
        {t.title} {included.length > 0 && <span className="hint">{m.models.size(bytesOf(included))}</span>}
      </legend>
      {versions.map((version) => {
        const { id } = version;
        const { own, shared } = diskUse(version, versions);
        const name = modelName(m, versions, id);
        return (
          <div key={id}>
            <CheckField
              label={name}
              checked={!leftOut.includes(id)}
              onChange={(checked) => onChange(checked ? leftOut.filter((other) => other !== id) : [...leftOut, id])}
            />
            <span className="hint">
              {m.models.size(own)} {shared > 0 && m.models.library.shared(shared)}
            </span>
            <VersionActions version={version} name={name} />
          </div>
        );
      })}
      <p className="hint">{t.hint}</p>
    </fieldset>
  );
}

function ProjectFile(): ReactElement {
  const t = useMessages().storage.project;
  const transfer = useProject((state) => state.transfer);
  const busy = useProject(isTransferring);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  async function save(): Promise<void> {
    // Swedish writes the local date as ISO 8601 does.
    const file = await exportProject(`project-${new Date().toLocaleDateString('sv')}${PROJECT_EXTENSION}`, leftOut);
    if (file) download(file, file.name);
  }
  function open([file]: Iterable<File>): void {
    if (file) void importProject(file, { file: file.name.replace(/\.[^.]+$/, ''), terms: t.termsCorpus });
  }
  return (
    <section className="stack">
      <h3>{t.title}</h3>
      <p className="muted">{t.lead}</p>
      <VersionList leftOut={leftOut} onChange={setLeftOut} />
      <div className="cluster">
        <Button className="button primary" isPending={busy} onPress={() => void save()}>
          {t.export}
        </Button>
        <FileTrigger acceptedFileTypes={[PROJECT_EXTENSION, '.zip']} onSelect={(files) => open(files ?? [])}>
          <Button className="button" isPending={busy}>
            {t.import}
          </Button>
        </FileTrigger>
      </div>
      {transfer && <TransferStatus transfer={transfer} />}
    </section>
  );
}

function Disk(): ReactElement {
  const m = useMessages();
  const t = m.storage.disk;
  const { space, persistent, transfer } = useProject();
  const versions = useModels((state) => state.versions);
  useEffect(() => attempt(refreshSpace()), [versions, transfer]);
  const used = space && t.used(m.models.size(space.usage), m.models.size(space.quota));
  return (
    <section className="stack">
      <div className="cluster">
        <h3>{t.title}</h3>
        <p className="hint push">{used}</p>
      </div>
      <progress aria-label={t.title} aria-valuetext={used} value={space?.usage ?? 0} max={space?.quota || 1} />
      {persistent && <p className="muted">{t.persistent}</p>}
      {persistent === false && (
        <Notice action={{ label: t.askAgain, run: () => attempt(askToPersist()) }}>{t.refused}</Notice>
      )}
      <div className="project-temporary">
        <div>
          <p>{t.temporary(m.models.size(space?.temporary ?? 0))}</p>
          <p className="hint">{t.temporaryHint}</p>
        </div>
        <ConfirmButton
          className="button"
          disabled={!space?.temporary}
          question={t.clearQuestion}
          onConfirm={() => attempt(clearTemporary())}
        >
          {t.clear}
        </ConfirmButton>
      </div>
      <p className="hint">{t.elsewhere}</p>
    </section>
  );
}

export function ProjectDialog(): ReactElement {
  const t = useMessages().storage;
  const close = (): void => showProject(false);
  return (
    <Sheet
      title={t.open}
      className="project-sheet"
      onClose={close}
      footer={
        <button className="button push" onClick={close}>
          {t.close}
        </button>
      }
    >
      <ProjectFile />
      <Disk />
    </Sheet>
  );
}

import type { CSSProperties, ReactElement } from 'react';
import type { HistoryEntry } from '../../core/model/profile.ts';
import { BUILT_IN, chooseModel, useModels, type Version } from '../../state/models.ts';
import { useSettings } from '../../state/settings.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { ExportMenu, ExportStatus } from './export.tsx';
import { bytesOf, diskUse, familyTree, type Member } from './family.ts';
import { TableHead } from './table-head.tsx';
import { VersionActions } from './version-actions.tsx';

function LastRun({ entry }: { readonly entry?: HistoryEntry }): ReactElement {
  const { library: m } = useMessages().models;
  if (!entry) return <p className="hint">{m.noRun}</p>;
  const scores = Object.entries(entry.scores).map(([name, value]) => m.score(name, value));
  return (
    <>
      <p>{m.run(entry)}</p>
      <p className="hint">{scores.join(' · ')}</p>
    </>
  );
}

function DiskUse({ version }: { readonly version: Version }): ReactElement {
  const m = useMessages().models;
  const versions = useModels((state) => state.versions);
  const { own, shared } = diskUse(version, versions);
  return (
    <>
      <p>{m.size(own)}</p>
      {shared > 0 && <p className="hint">{m.library.shared(shared)}</p>}
    </>
  );
}

function Details({ version }: { readonly version: Version }): ReactElement {
  const m = useMessages();
  const versions = useModels((state) => state.versions);
  const { parentId, profile, createdAt } = version;
  const { licence, revision } = profile.origin ?? {};
  const facts = parentId
    ? [m.models.date(createdAt)]
    : [
        m.models.direction(profile),
        licence && m.models.licence(licence),
        revision && m.models.library.revision(revision),
      ];
  return (
    <>
      {parentId && <span className="visually-hidden">{m.models.library.from(modelName(m, versions, parentId))}</span>}
      {facts.filter(Boolean).join(' · ')}
    </>
  );
}

function ModelRow({ id, depth, version }: Member): ReactElement {
  const m = useMessages();
  const { library } = m.models;
  const name = modelName(m, useModels().versions, id);
  const isCurrent = useSettings((settings) => settings.modelId === id);
  return (
    <tr aria-current={isCurrent}>
      <th scope="row" className={depth > 0 ? 'descendant' : undefined} style={{ '--depth': depth } as CSSProperties}>
        <p className="model-name">{name}</p>
        <p className="hint">{version ? <Details version={version} /> : m.models.builtInHint}</p>
      </th>
      <td>
        <LastRun entry={version?.profile.history.at(-1)} />
      </td>
      <td className="amount">{version ? <DiskUse version={version} /> : <p className="hint">{library.shipped}</p>}</td>
      <td>
        <div className="model-actions">
          {/* One element in both states, so that choosing a model does not drop the keyboard's focus. */}
          <button className="button choose" aria-disabled={isCurrent} onClick={() => isCurrent || void chooseModel(id)}>
            {isCurrent ? library.isCurrent : library.makeCurrent}
          </button>
          <ExportMenu id={id} name={name} />
          {version && <VersionActions version={version} name={name} />}
        </div>
      </td>
    </tr>
  );
}

interface LibraryProps {
  readonly comparing: boolean;
  readonly onCompare: () => void;
}

export function Library({ comparing, onCompare }: LibraryProps): ReactElement {
  const m = useMessages().models;
  const versions = useModels((state) => state.versions);
  return (
    <section className="panel" aria-label={m.library.title}>
      <div className="panel-header">
        <h2>{m.library.title}</h2>
        {versions.length > 0 && (
          <>
            <p className="hint">{m.library.total(bytesOf(versions))}</p>
            <button className="button push" aria-expanded={comparing} onClick={onCompare}>
              {m.compare.open}
            </button>
          </>
        )}
      </div>
      <ExportStatus />
      <div className="model-table">
        <table>
          <TableHead columns={m.library.columns} />
          <tbody>
            {familyTree(BUILT_IN.id, versions).map((member) => (
              <ModelRow key={member.id} {...member} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

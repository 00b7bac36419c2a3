import type { ReactElement } from 'react';
import { CATALOGUE, DEFAULT_HUB } from '../../core/model/catalogue.ts';
import { downloadModel } from '../../state/model-imports.ts';
import { useModels } from '../../state/models.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { TableHead } from './table-head.tsx';

function ByName({ busy }: { readonly busy: boolean }): ReactElement {
  const m = useMessages().models.add;
  const hub = useSettings((settings) => settings.hub);
  return (
    <div className="by-name stack padded">
      <form
        className="cluster"
        onSubmit={(event) => {
          event.preventDefault();
          downloadModel((new FormData(event.currentTarget).get('name') as string).trim());
        }}
      >
        <label className="field">
          {m.byName}
          <input className="input" name="name" required spellCheck={false} placeholder={m.namePlaceholder} />
        </label>
        <button className="button" disabled={busy}>
          {m.download}
        </button>
      </form>
      <details>
        <summary>{m.hubSettings}</summary>
        <label className="field">
          {m.hub}
          <input
            className="input"
            type="url"
            placeholder={DEFAULT_HUB}
            value={hub}
            onChange={({ target }) => setSetting('hub', target.value)}
          />
        </label>
        <p className="hint">{m.hubHint}</p>
      </details>
    </div>
  );
}

export function Catalogue({ busy }: { readonly busy: boolean }): ReactElement {
  const m = useMessages().models;
  const versions = useModels((state) => state.versions);
  const isAdded = (name: string) =>
    versions.some(({ profile }) => profile.origin?.name === name && profile.history.length === 0);
  return (
    <section className="panel" aria-label={m.add.title}>
      <div className="panel-header">
        <h2>{m.add.title}</h2>
        <p className="hint">{m.add.privacy}</p>
      </div>
      <div className="model-table catalogue">
        <table>
          <TableHead columns={m.add.columns} />
          <tbody>
            {CATALOGUE.map((entry) => (
              <tr key={entry.name}>
                <th scope="row">{entry.name}</th>
                <td>{m.direction(entry)}</td>
                <td className="amount">{m.size(entry.bytes)}</td>
                <td>{m.licence(entry.licence)}</td>
                <td>
                  {isAdded(entry.name) ? (
                    <span className="hint">{m.add.added}</span>
                  ) : (
                    <button
                      className="button small"
                      aria-label={m.add.downloadNamed(entry.name)}
                      disabled={busy}
                      onClick={() => downloadModel(entry.name)}
                    >
                      {m.add.download}
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ByName busy={busy} />
    </section>
  );
}

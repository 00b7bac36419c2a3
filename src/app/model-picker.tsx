import { type ReactElement, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { BUILT_IN, chooseModel, deleteModel, renameModel, useModels, type Version } from '../state/models.ts';
import { attempt } from '../state/problem.ts';
import { useSettings } from '../state/settings.ts';
import { useTeaching } from '../state/teaching.ts';
import { Choice } from '../ui/choices.tsx';
import { Icon } from '../ui/icon.tsx';
import { useMessages } from '../ui/messages/context.ts';
import { modelName } from '../ui/model-name.ts';
import { Dropdown, Prompt } from '../ui/overlays.tsx';

function VersionActions({ version, name }: { readonly version: Version; readonly name: string }): ReactElement {
  const m = useMessages();
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const beingTaught = useTeaching(({ job }) => job.phase === 'running' && job.base.id === version.id);
  const close = () => setAsking(undefined);
  return (
    <>
      <button className="button small quiet" aria-label={m.models.rename(name)} onClick={() => setAsking('rename')}>
        <Icon name="pencil" />
      </button>
      <button
        className="button small quiet"
        aria-label={m.models.delete(name)}
        disabled={beingTaught}
        onClick={() => setAsking('delete')}
      >
        <Icon name="trash" />
      </button>
      {asking === 'rename' && (
        <Prompt
          title={m.models.renameTitle}
          confirm={m.models.save}
          onConfirm={(fields) => attempt(renameModel(version.id, (fields.get('name') as string).trim() || name))}
          onClose={close}
        >
          {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the only field of a dialog that was just asked for */}
          <TextField autoFocus name="name" aria-label={m.models.name} defaultValue={name} className="stack">
            <Input className="input" />
          </TextField>
        </Prompt>
      )}
      {asking === 'delete' && (
        <Prompt
          destructive
          title={m.models.deleteTitle(name)}
          confirm={m.models.deleteConfirm}
          onConfirm={() => attempt(deleteModel(version.id))}
          onClose={close}
        >
          <p>{m.models.deleteBody}</p>
        </Prompt>
      )}
    </>
  );
}

export function ModelPicker(): ReactElement {
  const m = useMessages();
  const chosenId = useSettings((settings) => settings.modelId);
  const versions = useModels((state) => state.versions);
  const nameOf = (id: string) => modelName(m, versions, id);
  const choice = (id: string, hint: string) => (
    <Choice
      group="model"
      label={nameOf(id)}
      hint={hint}
      checked={id === chosenId}
      onChoose={() => void chooseModel(id)}
    />
  );
  return (
    <Dropdown
      label={
        <>
          <span className="muted">{m.models.label}</span> <span className="truncate">{nameOf(chosenId)}</span>
        </>
      }
    >
      <fieldset>
        <legend>{m.models.current}</legend>
        {choice(BUILT_IN.id, m.models.builtInHint)}
        {versions.map((version) => (
          <div key={version.id} className="model-option">
            {choice(version.id, m.models.origin(nameOf(version.parentId), version.createdAt))}
            <VersionActions version={version} name={nameOf(version.id)} />
          </div>
        ))}
      </fieldset>
      {versions.length === 0 && <p className="hint">{m.models.none}</p>}
    </Dropdown>
  );
}

import type { ReactElement } from 'react';
import { VersionActions } from '../features/models/version-actions.tsx';
import { BUILT_IN, chooseModel, chooseTarget, useModels } from '../state/models.ts';
import { useSettings } from '../state/settings.ts';
import { Choice } from '../ui/choices.tsx';
import { SelectField } from '../ui/fields.tsx';
import { useMessages } from '../ui/messages/context.ts';
import { modelName } from '../ui/model-name.ts';
import { Dropdown } from '../ui/overlays.tsx';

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
            {choice(
              version.id,
              version.parentId
                ? m.models.origin(nameOf(version.parentId), version.createdAt)
                : m.models.direction(version.profile),
            )}
            <VersionActions version={version} name={nameOf(version.id)} />
          </div>
        ))}
      </fieldset>
      {versions.length === 0 && <p className="hint">{m.models.none}</p>}
    </Dropdown>
  );
}

/** Shown only for a model that writes several languages. */
export function TargetPicker(): ReactElement | null {
  const m = useMessages();
  const current = useModels((state) => state.current);
  const targets = current?.description.profile.targets ?? [];
  if (!current || targets.length < 2) return null;
  const options = targets.map((value) => ({ value, name: m.language(value) }));
  options.sort((a, b) => a.name.localeCompare(b.name));
  return <SelectField label={m.models.into} options={options} value={current.target} onChange={chooseTarget} />;
}

import { type ReactElement, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { deleteModel, renameModel, type Version } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { useTeaching } from '../../state/teaching.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Prompt } from '../../ui/overlays.tsx';

export function VersionActions({ version, name }: { readonly version: Version; readonly name: string }): ReactElement {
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

import type { ReactElement } from 'react';
import { showProject, useProject } from '../../state/project.ts';
import { useSaveStatus } from '../../state/saving.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { ProjectDialog } from './dialog.tsx';

/** Whether the work is saved and safe, and the way to a copy of it. */
export function ProjectButton(): ReactElement {
  const m = useMessages();
  const saveState = useSaveStatus((status) => status.state);
  const { open, persistent } = useProject();
  return (
    <div className="cluster">
      <p>
        <span data-save={saveState}>{m.shell.save[saveState]}</span>
        {persistent === false && ` · ${m.storage.mayBeCleared}`}
      </p>
      <button className="button small" onClick={() => showProject(true)}>
        {m.storage.open}
      </button>
      {open && <ProjectDialog />}
    </div>
  );
}

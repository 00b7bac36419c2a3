// What is offered after a fault, wherever it is shown.
import type { ReactElement, ReactNode } from 'react';
import { DeviceError, DiskFullError } from '../core/errors.ts';
import { forgetRun, teachCutOff, useCutOff } from '../state/cut-off-teaching.ts';
import { chooseDevice, useDevice } from '../state/engine.ts';
import { attempt } from '../state/problem.ts';
import { showProject, useProject } from '../state/project.ts';
import { goTo } from '../state/route.ts';
import { useSettings } from '../state/settings.ts';
import { useTeaching } from '../state/teaching.ts';
import { useMessages } from '../ui/messages/context.ts';
import { Notice, type Remedy, RemedyContext } from '../ui/notice.tsx';

export function Remedies({ children }: { readonly children: ReactNode }): ReactElement {
  const t = useMessages().storage.remedies;
  const chosen = useSettings((settings) => settings.device);
  const onGpu = useDevice(({ report }) => report?.kind === 'webgpu') || chosen === 'webgpu';
  const showingStorage = useProject((state) => state.open);
  const remedy: Remedy = (error, retry) => {
    if (error instanceof DiskFullError && !showingStorage) return { label: t.room, run: () => showProject(true) };
    if (!(error instanceof DeviceError && onGpu)) return undefined;
    return {
      label: t.cpu,
      run() {
        chooseDevice('cpu');
        retry?.();
      },
    };
  };
  return <RemedyContext value={remedy}>{children}</RemedyContext>;
}

export function CutOffTeaching(): ReactElement[] {
  const t = useMessages().storage;
  const busy = useTeaching(({ job }) => job.phase === 'running');
  return useCutOff(({ runs }) => runs).map((run) => {
    function again(): void {
      goTo('teach');
      attempt(teachCutOff(run));
    }
    return (
      <Notice
        key={run.id}
        action={busy ? undefined : { label: t.teachAgain, run: again }}
        onDismiss={() => attempt(forgetRun(run))}
      >
        {t.cutOff(run.name)}
      </Notice>
    );
  });
}

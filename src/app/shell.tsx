import { type ComponentType, lazy, type ReactElement, Suspense, useEffect, useRef } from 'react';
import { GuideBar } from '../features/guide/guide-bar.tsx';
import { openChosenModel, useModels } from '../state/models.ts';
import { dismissProblem, useProblem } from '../state/problem.ts';
import { hrefOf, type Screen, SCREENS, usePresenting, useScreen } from '../state/route.ts';
import { saveQueue, useSaveStatus } from '../state/saving.ts';
import { useSettings } from '../state/settings.ts';
import { useMessages } from '../ui/messages/context.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { Waiting } from '../ui/placeholders.tsx';
import { DevicePicker } from './device-picker.tsx';
import { ScreenBoundary } from './failure.tsx';
import { JobIndicator } from './job-indicator.tsx';
import { LicenceLine } from './licence-line.tsx';
import { ModelPicker, TargetPicker } from './model-picker.tsx';
import { OfflineStatus } from './offline-status.tsx';
import { ProjectButton } from './project/button.tsx';
import { CutOffTeaching } from './recovery.tsx';
import { SettingsMenu } from './settings-menu.tsx';
import './shell.css';

const COMPONENTS: Record<Screen, ComponentType> = {
  translate: lazy(async () => ({ default: (await import('../features/translate/screen.tsx')).TranslateScreen })),
  corpus: lazy(async () => ({ default: (await import('../features/corpus/screen.tsx')).CorpusScreen })),
  teach: lazy(async () => ({ default: (await import('../features/teach/screen.tsx')).TeachScreen })),
  train: lazy(async () => ({ default: (await import('../features/train/screen.tsx')).TrainScreen })),
  attention: lazy(async () => ({ default: (await import('../features/attention/screen.tsx')).AttentionScreen })),
  models: lazy(async () => ({ default: (await import('../features/models/screen.tsx')).ModelsScreen })),
  benchmark: lazy(async () => ({ default: (await import('../features/benchmark/screen.tsx')).BenchmarkScreen })),
};

function Problems(): ReactElement {
  const m = useMessages();
  const save = useSaveStatus();
  const modelError = useModels((state) => state.error);
  const { error } = useProblem();
  return (
    <div className="problems">
      {save.state === 'failed' && (
        <ErrorNotice error={save.error} onRetry={() => void saveQueue.flush()}>
          {m.shell.saveFailed}
        </ErrorNotice>
      )}
      {modelError !== undefined && <ErrorNotice error={modelError} onRetry={() => void openChosenModel()} />}
      {error !== undefined && <ErrorNotice error={error} onDismiss={dismissProblem} />}
      <CutOffTeaching />
    </div>
  );
}

function StatusBar(): ReactElement {
  return (
    <footer className="status-bar hint">
      <LicenceLine />
      <OfflineStatus />
      <ProjectButton />
    </footer>
  );
}

export function Shell(): ReactElement {
  const m = useMessages();
  const screen = useScreen();
  const presenting = usePresenting();
  const guide = useSettings((settings) => settings.guide);
  const Current = COMPONENTS[screen];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // A control that led here went with its screen, and the keyboard is not to start again from the top bar.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen, presenting]);
  useEffect(() => {
    document.title = m.shell.title(m.shell.screens[screen]);
  }, [m, screen]);
  return (
    <div className="shell" data-presenting={presenting || undefined}>
      <header className="top-bar">
        <button className="button skip" onClick={() => main.current?.focus()}>
          {m.shell.skip}
        </button>
        <span className="brand">
          <img src="icon.svg" alt="" width={24} height={24} />
          {m.shell.product}
        </span>
        <nav aria-label={m.shell.navigation}>
          {SCREENS.map((name) => (
            <a key={name} href={hrefOf(name)} aria-current={name === screen ? 'page' : undefined}>
              {m.shell.screens[name]}
            </a>
          ))}
        </nav>
        <div className="cluster push tools">
          <JobIndicator />
          <ModelPicker />
          <TargetPicker />
          <DevicePicker />
        </div>
        <SettingsMenu />
      </header>
      <Problems />
      {guide && <GuideBar guide={guide} />}
      <main key={screen} ref={main} tabIndex={-1}>
        <ScreenBoundary>
          <Suspense fallback={<Waiting>{m.common.loading}</Waiting>}>
            <Current />
          </Suspense>
        </ScreenBoundary>
      </main>
      <StatusBar />
    </div>
  );
}

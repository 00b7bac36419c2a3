import '../ui/tokens.css';
import '../ui/base.css';
import '../ui/controls.css';
import '../ui/feedback.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepOffline } from '../state/offline.ts';
import { restoreWork } from '../state/startup.ts';
import { StartupFailure } from './failure.tsx';
import { followLanguage, Localised } from './language.tsx';
import { Remedies } from './recovery.tsx';
import { Shell } from './shell.tsx';

const root = createRoot(document.getElementById('root')!);

// The development server has no release to keep.
if (import.meta.env.PROD) keepOffline();

const page = restoreWork().then(
  () => (
    <Remedies>
      <Shell />
    </Remedies>
  ),
  (error: unknown) => <StartupFailure error={error} />,
);

void Promise.all([page, followLanguage()]).then(([content]) =>
  root.render(
    <StrictMode>
      <Localised>{content}</Localised>
    </StrictMode>,
  ),
);

import { type ReactElement, useEffect } from 'react';
import type { Languages } from '../../core/model/contract.ts';
import { parseLanguage } from '../../core/rows/language.ts';
import {
  cancelImport,
  discardDownload,
  dismissImport,
  downloadModel,
  type ImportJob,
  refreshUnfinished,
  useModelImports,
} from '../../state/model-imports.ts';
import { attempt } from '../../state/problem.ts';
import { goTo } from '../../state/route.ts';
import { useSettings } from '../../state/settings.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Prompt } from '../../ui/overlays.tsx';
import { TimeLeft } from '../../ui/time-left.tsx';

type JobIn<Phase> = { readonly job: ImportJob & { readonly phase: Phase } };

function labelsIn(text: string): string[] {
  return text.split(/[,、,]/).map((label) => label.trim());
}

function LanguageQuestion({ job: { name, known, answer } }: JobIn<'asking'>): ReactElement {
  const messages = useMessages();
  const m = messages.models.add;
  const read = (fields: FormData, side: keyof Languages) =>
    known[side].length > 0
      ? known[side]
      : [...new Set(labelsIn(fields.get(side) as string).flatMap((label) => parseLanguage(label) ?? []))];
  return (
    <Prompt
      title={m.languagesTitle(name)}
      confirm={m.languagesConfirm}
      onConfirm={(fields) => answer({ sources: read(fields, 'sources'), targets: read(fields, 'targets') })}
      onClose={dismissImport}
    >
      <p>{m.languagesBody}</p>
      {(['sources', 'targets'] as const).map((side) => (
        <label key={side} className="field language-field">
          {m[side]}
          <input
            className="input"
            name={side}
            required
            disabled={known[side].length > 0}
            defaultValue={messages.languages(known[side])}
            onChange={({ target }) => {
              const labels = side === 'sources' ? labelsIn(target.value) : [target.value];
              const unknown = labels.find((label) => !parseLanguage(label));
              target.setCustomValidity(unknown === undefined ? '' : m.notALanguage(unknown));
            }}
          />
        </label>
      ))}
    </Prompt>
  );
}

function Running({ job: { name, progress, cancelling } }: JobIn<'running'>): ReactElement {
  const m = useMessages();
  const { add } = m.models;
  return (
    <section className="panel padded stack" aria-label={add.running(name)}>
      <div className="cluster">
        <h2>{add.running(name)}</h2>
        <span className="muted amount">{progress ? add.progress(progress) : add.opening}</span>
        <TimeLeft progress={progress} />
        <button className="button push" disabled={cancelling || progress?.stage === 'storing'} onClick={cancelImport}>
          {cancelling ? add.cancelling : m.common.cancel}
        </button>
      </div>
      <progress aria-label={add.running(name)} value={progress ? (progress.done ?? 1) : 0} max={progress?.total ?? 1} />
    </section>
  );
}

export function ImportStatus(): ReactElement {
  const { questions } = useMessages().storage;
  const m = useMessages().models.add;
  const { job, unfinished } = useModelImports();
  const modelId = useSettings((settings) => settings.modelId);
  useEffect(() => attempt(refreshUnfinished()), []);
  return (
    <div className="import-status stack">
      {job?.phase === 'running' && <Running job={job} />}
      {job?.phase === 'asking' && <LanguageQuestion job={job} />}
      {job?.phase === 'failed' && (
        <ErrorNotice error={job.error} onDismiss={dismissImport}>
          <strong>{m.failed(job.name)}</strong>
        </ErrorNotice>
      )}
      {job?.phase === 'done' && job.modelId === modelId && (
        <Notice action={{ label: m.translate, run: () => goTo('translate') }} onDismiss={dismissImport}>
          {m.done(job.name)}
        </Notice>
      )}
      {job?.phase !== 'running' &&
        unfinished.map(({ name, done, total }) => (
          <Notice key={name} action={{ label: m.resume, run: () => downloadModel(name) }}>
            <div className="cluster">
              {m.unfinished(name, done, total)}
              <ConfirmButton
                className="button small quiet push"
                question={questions.discardDownload(name)}
                onConfirm={() => attempt(discardDownload(name))}
              >
                {m.discard}
              </ConfirmButton>
            </div>
          </Notice>
        ))}
    </div>
  );
}

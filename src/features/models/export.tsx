import { type ReactElement, useState } from 'react';
import { create } from 'zustand';
import { exportExamples, exportModel } from '../../state/model-exports.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { Segmented } from '../../ui/choices.tsx';
import { ContextField } from '../../ui/context-field.tsx';
import { download } from '../../ui/download.ts';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Prompt } from '../../ui/overlays.tsx';

interface Status {
  readonly busy?: string;
  readonly result?: string;
  readonly error?: unknown;
}

const useStatus = create<Status>(() => ({}));
const showStatus = (status: Status) => useStatus.setState(status, true);

function follow(busy: string, work: Promise<string | void>): void {
  showStatus({ busy });
  work.then(
    (result) => showStatus(result ? { result } : {}),
    (error: unknown) => showStatus({ error }),
  );
}

function fileName(name: string): string {
  return name.replaceAll(/[^\p{L}\p{N}.]+/gu, '-').replaceAll(/^[-.]+|-$/g, '') || 'model';
}

export function ExportStatus(): ReactElement | null {
  const { busy, result, error } = useStatus();
  const dismiss = () => showStatus({});
  if (error !== undefined) return <ErrorNotice error={error} onDismiss={dismiss} />;
  return busy || result ? <Notice onDismiss={result ? dismiss : undefined}>{busy ?? result}</Notice> : null;
}

export function ExportMenu({ id, name }: { readonly id: string; readonly name: string }): ReactElement {
  const m = useMessages().models.export;
  const [asking, setAsking] = useState(false);
  const [method, setMethod] = useState<keyof typeof m.methods>('masked');
  const context = useSettings((settings) => settings.context);
  const saveModel = async () => download(await exportModel(id), `${fileName(name)}.zip`);
  const saveExamples = async () => {
    const { file, examples, skipped } = await exportExamples(id, method);
    download(file, `${fileName(name)}-examples.${file.type === 'application/zip' ? 'zip' : 'jsonl'}`);
    return m.examplesDone(examples, skipped.unmarked + skipped.missingLanguage + skipped.tooLong);
  };
  return (
    <>
      <MenuButton
        label={m.label}
        items={m.items}
        onAction={(item) => (item === 'model' ? follow(m.busy(name), saveModel()) : setAsking(true))}
      />
      {asking && (
        <Prompt
          title={m.examplesTitle}
          confirm={m.label}
          onConfirm={() => follow(m.busy(name), saveExamples())}
          onClose={() => setAsking(false)}
        >
          <p>{m.examplesBody(name)}</p>
          <div>
            <p className="hint">{m.method}</p>
            <Segmented label={m.method} options={m.methods} value={method} onChange={setMethod} />
          </div>
          {method === 'masked' && <ContextField value={context} onChange={(n) => setSetting('context', n)} />}
        </Prompt>
      )}
    </>
  );
}

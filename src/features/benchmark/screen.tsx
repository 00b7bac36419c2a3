import { type ReactElement, useState } from 'react';
import { isActive } from '../../state/background-job.ts';
import { benchmarking, type Measured, startBenchmark, useMeasured } from '../../state/benchmark.ts';
import { useDevice } from '../../state/engine.ts';
import { attempt } from '../../state/problem.ts';
import { KeyFigures } from '../../ui/figures.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Part } from '../../ui/part.tsx';
import { EmptyState } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';

function Result({ measured }: { readonly measured: Measured }): ReactElement {
  const m = useMessages();
  const { benchmark: t } = m;
  const { device, trainTokensPerSecond, sentenceMs, sentencesPerSecond, lossError, correct } = measured;
  const [copied, setCopied] = useState<Measured>();
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(JSON.stringify({ ...measured, browser: navigator.userAgent }, null, 2));
    setCopied(measured);
  };
  return (
    <>
      {!correct && <Notice tone="error">{t.wrongAdvice}</Notice>}
      <Part
        title={m.device.names[device.kind]}
        hint={device.kind === 'cpu' ? device.cpu && m.device.threads(device.cpu.threads) : device.adapter}
        tools={
          <button className="button" onClick={() => attempt(copy())}>
            {copied === measured ? t.copied : t.copy}
          </button>
        }
      >
        <KeyFigures
          figures={[
            { name: t.check, value: correct ? t.right : t.wrong, detail: t.offBy(lossError), bad: !correct },
            { name: t.training, value: m.number(trainTokensPerSecond, 3), detail: t.tokensASecond },
            { name: t.sentence, value: m.number(sentenceMs, 2), detail: t.milliseconds },
            { name: t.batch, value: m.number(sentencesPerSecond, 3), detail: t.sentencesASecond },
          ]}
        />
      </Part>
    </>
  );
}

export function BenchmarkScreen(): ReactElement {
  const { benchmark: t, shell } = useMessages();
  const job = benchmarking.useJob();
  const { report, switching } = useDevice();
  const results = Object.values(useMeasured());
  const start = (): void => void startBenchmark(report!);
  const idle = !isActive(job);
  const startButton = (
    <button className="button primary" disabled={!report || switching} onClick={start}>
      {t.start}
    </button>
  );
  return (
    <div className="screen">
      <ScreenHeader title={shell.screens.benchmark} lead={t.lead}>
        {idle && results.length > 0 && startButton}
      </ScreenHeader>
      {job.phase === 'failed' && <ErrorNotice error={job.error} onRetry={start} />}
      {!idle && (
        <div className="panel">
          <JobProgress label={t.running} progress={job.progress} onCancel={benchmarking.cancel} />
        </div>
      )}
      {idle && results.length === 0 && (
        <EmptyState title={t.idleTitle} body={t.idleBody}>
          {startButton}
        </EmptyState>
      )}
      {results.map((measured) => (
        <Result key={measured.device.kind} measured={measured} />
      ))}
    </div>
  );
}

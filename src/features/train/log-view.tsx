// What a run has done so far, while it goes on and after.
import type { ReactElement } from 'react';
import type { Language } from '../../core/rows/row.ts';
import type { RunLog } from '../../core/training/contract.ts';
import { KeyFigures } from '../../ui/figures.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Part } from '../../ui/part.tsx';
import { Sentence } from '../../ui/sentence.tsx';

export function LogFigures({ log }: { readonly log: RunLog }): ReactElement {
  const m = useMessages();
  const t = m.train.log;
  const figures = [
    { name: t.step, value: m.number(log.step) },
    { name: t.epochs, value: log.epochs.toFixed(1) },
    { name: t.speed, value: m.number(log.tokensPerSecond, 3) },
    { name: t.time, value: t.duration(log.seconds) },
    { name: t.examples, value: m.number(log.examples), detail: log.tooLong > 0 ? t.tooLong(log.tooLong) : undefined },
  ];
  return <KeyFigures figures={figures} />;
}

export function Samples({ log: { samples, target } }: { readonly log: RunLog }): ReactElement | null {
  const t = useMessages().train.log;
  if (samples.length === 0) return null;
  const cell = (texts: [Language, string][]): ReactElement => (
    <td>
      {texts.map(([language, text]) => (
        <Sentence key={language} language={language} text={text} />
      ))}
    </td>
  );
  return (
    <Part title={t.samples}>
      <table className="sentence-table">
        <thead>
          <tr>
            {t.sampleColumns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {samples.map(({ sources, output, reference }, i) => (
            <tr key={i}>
              {cell(Object.entries(sources))}
              {cell([[target, output]])}
              {cell([[target, reference]])}
            </tr>
          ))}
        </tbody>
      </table>
    </Part>
  );
}

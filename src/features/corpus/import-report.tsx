// What became of each line of an import.
import type { ReactElement } from 'react';
import type { PartSummary } from '../../core/formats/import-preview.ts';
import { dismissImportReport, useImport } from '../../state/corpus-files.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { Notice } from '../../ui/notice.tsx';

export function PartLines({ part }: { readonly part: PartSummary }): ReactElement {
  const m = useMessages();
  const { lines } = m.corpus;
  return (
    <div className="part-lines">
      {(['empty', 'duplicates'] as const).map(
        (kind) => part[kind].count > 0 && <p key={kind}>{lines.list(lines[kind](part[kind].count), part[kind])}</p>,
      )}
      {(['skipped', 'refused'] as const).map((kind) => {
        const { count, first } = part[kind];
        return (
          count > 0 && (
            <details key={kind} open={kind === 'refused' && count <= 5}>
              <summary>{lines[kind](count)}</summary>
              <ul>
                {first.map(({ line, reason }, index) => (
                  <li key={index}>{lines.reason(line, m.phrase(reason))}</li>
                ))}
                {count > first.length && <li>{lines.more(count - first.length)}</li>}
              </ul>
            </details>
          )
        );
      })}
    </div>
  );
}

export function ImportReport(): ReactElement | undefined {
  const m = useMessages();
  const report = useImport((state) => state.report);
  if (!report) return undefined;
  const notable = report.parts.filter(
    ({ problem, empty, duplicates, skipped, refused }) =>
      problem || [empty, duplicates, skipped, refused].some(({ count }) => count > 0),
  );
  return (
    <Notice onDismiss={dismissImportReport}>
      <p>{m.corpus.imported(report)}</p>
      {notable.map((part, index) => (
        <div key={index}>
          <strong>{part.name}:</strong> {part.problem ? m.phrase(part.problem.message) : m.corpus.lines.read(part.read)}
          <PartLines part={part} />
        </div>
      ))}
    </Notice>
  );
}

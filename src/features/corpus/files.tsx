// The ways in and out of the corpus.
import { type DragEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { RowFormat } from '../../core/formats/write-rows.ts';
import {
  dismissImportReport,
  exportCorpus,
  importFiles,
  type ImportSummary,
  useImport,
} from '../../state/corpus-files.ts';
import { attempt } from '../../state/problem.ts';
import { download } from '../../ui/download.ts';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';

const REFUSALS_SHOWN = 20;

export function ImportButton(): ReactElement {
  const m = useMessages();
  return (
    <FileTrigger allowsMultiple onSelect={(files) => void importFiles([...(files ?? [])])}>
      <Button className="button">{m.corpus.import}</Button>
    </FileTrigger>
  );
}

export function ExportButton(): ReactElement {
  const m = useMessages();
  const save = async (format: RowFormat) => download(await exportCorpus(format), `corpus.${format}`);
  return <MenuButton label={m.corpus.export} items={m.corpus.formats} onAction={(format) => attempt(save(format))} />;
}

export function DropArea({
  className,
  children,
}: {
  readonly className: string;
  readonly children: ReactNode;
}): ReactElement {
  const m = useMessages();
  const [over, setOver] = useState(false);
  const allowFiles = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent) => {
    setOver(false);
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void importFiles([...event.dataTransfer.files]);
  };
  return (
    <div className={className} onDragOver={allowFiles} onDrop={drop}>
      {children}
      {over && (
        <div className="drop-target" onDragLeave={() => setOver(false)}>
          {m.corpus.dropHere}
        </div>
      )}
    </div>
  );
}

function Summary({ summary }: { readonly summary: ImportSummary }): ReactElement {
  const m = useMessages();
  const { added, languages, encoding, empty, refused } = summary;
  return (
    <>
      {m.corpus.imported(added, languages, encoding)} {empty > 0 && m.corpus.emptyLines(empty)}{' '}
      {refused.length > 0 && (
        <>
          {m.corpus.refused(refused.length)}
          <ul>
            {refused.slice(0, REFUSALS_SHOWN).map(({ line, reason }, index) => (
              <li key={index}>{m.corpus.refusedLine(line, reason)}</li>
            ))}
          </ul>
          {refused.length > REFUSALS_SHOWN && m.corpus.moreRefused(refused.length - REFUSALS_SHOWN)}
        </>
      )}
    </>
  );
}

export function ImportReports(): ReactElement {
  const m = useMessages();
  const { reading, reports } = useImport();
  return (
    <>
      {reports.map((report, index) => {
        const dismiss = () => dismissImportReport(report);
        return 'error' in report ? (
          <ErrorNotice key={index} error={report.error} onDismiss={dismiss}>
            <strong>{m.corpus.notImported(report.name)}</strong>
          </ErrorNotice>
        ) : (
          <Notice key={index} onDismiss={dismiss}>
            <strong>{report.name}:</strong> <Summary summary={report.summary} />
          </Notice>
        );
      })}
      {reading !== undefined && <Notice>{m.corpus.reading(reading)}</Notice>}
    </>
  );
}

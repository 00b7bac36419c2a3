import { type ReactElement, type ReactNode, useState } from 'react';
import { translatedName } from '../../core/documents/names.ts';
import type { Language } from '../../core/rows/row.ts';
import { assemble } from '../../core/text/assemble.ts';
import { isListed } from '../../core/text/flags.ts';
import { attempt } from '../../state/problem.ts';
import { useFileJob } from '../../state/translation-file.ts';
import { download } from '../../ui/download.ts';
import { useMessages } from '../../ui/messages/context.ts';
import type { FilledColumn } from './columns.ts';
import { FoldedFlags } from './flag-list.tsx';

interface OutputColumnProps {
  readonly column: FilledColumn;
  readonly target: Language;
  /** Half a translation is not to be copied or saved. */
  readonly pending: boolean;
  readonly onPick: (sentence: number) => void;
  readonly children: ReactNode;
}

export function OutputColumn({ column, target, pending, onPick, children }: OutputColumnProps): ReactElement {
  const m = useMessages();
  const { title, sentences, input } = column;
  const [copied, setCopied] = useState<string>();
  const fileName = useFileJob(({ job }) => (job?.phase === 'opened' ? job.name : m.translate.fileName));
  const { text } = assemble(sentences);
  const [source] = Object.values(input);
  const save = () =>
    download(
      new Blob([text, source.slice(source.trimEnd().length)]),
      translatedName(fileName, Object.keys(input), target),
    );
  const flags = sentences.flatMap((sentence, index) =>
    sentence.flags.filter(isListed).map((flag) => ({
      flag,
      place: sentences.length > 1 && (
        <button className="link" onClick={() => onPick(index)}>
          {m.translate.sentenceNumber(index + 1)}
        </button>
      ),
    })),
  );
  return (
    <article aria-label={title}>
      <div className="cluster">
        <h3 className="hint">{title}</h3>
        <button
          className="button small quiet push"
          disabled={pending}
          onClick={() => attempt(navigator.clipboard.writeText(text).then(() => setCopied(text)))}
        >
          {copied === text ? m.translate.copied : m.translate.copy}
        </button>
        {sentences.length > 1 && (
          <button className="button small quiet" disabled={pending} onClick={save}>
            {m.translate.save}
          </button>
        )}
      </div>
      {children}
      <FoldedFlags flags={flags} />
    </article>
  );
}

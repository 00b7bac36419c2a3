import { diffWords } from 'diff';
import type { ReactElement } from 'react';
import type { Language } from '../../core/rows/row.ts';
import { spanFromUtf16 } from '../../core/rows/spans.ts';
import type { Comparison } from '../../core/terms/contract.ts';
import { findTargets } from '../../core/terms/targets.ts';
import { writingOf } from '../../core/terms/writing.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { MarkedText, Sentence } from '../../ui/sentence.tsx';
import { usePages } from './long-list.tsx';

interface ComparisonsProps {
  readonly language: Language;
  readonly comparisons: readonly Comparison[];
  /** A pair that holds any of these has them marked. Any other has its differences highlighted. */
  readonly targets?: readonly string[];
}

function differences({ before, after }: Comparison, language: Language): ReactElement[] {
  const changes = diffWords(before, after, { intlSegmenter: writingOf(language).words });
  return (['del', 'ins'] as const).map((Changed) => (
    <span key={Changed} lang={language}>
      {changes.map(({ added, removed, value }, index) =>
        added || removed ? added === (Changed === 'ins') && <Changed key={index}>{value}</Changed> : value,
      )}
    </span>
  ));
}

export function Comparisons({ language, comparisons, targets = [] }: ComparisonsProps): ReactElement {
  const { report: t } = useMessages().teach;
  const { shown, more } = usePages(comparisons, 5);
  const find = findTargets(targets, language);
  function sides(comparison: Comparison): ReactElement[] {
    const marked = [comparison.before, comparison.after].map((text) => ({
      text,
      spans: find(text).map(({ start, end }) => spanFromUtf16(text, start, end)),
    }));
    if (marked.every(({ spans }) => spans.length === 0)) return differences(comparison, language);
    return marked.map((side, index) => <MarkedText key={index} language={language} {...side} />);
  }
  return (
    <>
      <table className="comparisons">
        <thead>
          <tr>
            <th>{t.source}</th>
            <th>{t.before}</th>
            <th>{t.after}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((comparison, index) => (
            <tr key={index}>
              <td>
                {Object.entries(comparison.sources).map(([source, text]) => (
                  <Sentence key={source} language={source} text={text} />
                ))}
              </td>
              {sides(comparison).map((side) => (
                <td key={side.key}>
                  <p className="sentence" dir="auto">
                    {side}
                  </p>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

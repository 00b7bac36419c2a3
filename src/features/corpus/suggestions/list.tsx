import type { ReactElement } from 'react';
import type { Language, Texts } from '../../../core/rows/row.ts';
import type { Suggestion } from '../../../core/suggest/contract.ts';
import { useCorpus } from '../../../state/corpus.ts';
import { useSettings } from '../../../state/settings.ts';
import { decideSuggestion, type Found, standingOf, useSuggestions } from '../../../state/suggestions.ts';
import { useMessages } from '../../../ui/messages/context.ts';
import { type ReviewRow, ReviewTable } from '../../../ui/review-table.tsx';
import { MarkedText } from '../../../ui/sentence.tsx';

function Sample({ sample, target }: Pick<Suggestion, 'sample'> & { readonly target: Language }): ReactElement {
  const m = useMessages();
  const { texts, span, output } = sample;
  const lines = [
    ...Object.entries(texts).flatMap(([language, text]) =>
      language === target ? [] : [{ name: language.toUpperCase(), language, text, spans: [] }],
    ),
    { name: target.toUpperCase(), language: target, text: texts[target], spans: [span] },
    ...(output ? [{ name: m.discovery.suggestions.output, language: target, text: output, spans: [] }] : []),
  ];
  return (
    <dl className="suggestion-sample">
      {lines.map(({ name, ...line }) => (
        <div key={name} className={line.spans.length > 0 ? undefined : 'muted'}>
          <dt>{name}</dt>
          <dd>
            <MarkedText {...line} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ExpressionProps {
  readonly text: string;
  readonly target: Language;
  readonly sources?: Texts;
  readonly status?: string;
}

function Expression({ text, target, sources, status }: ExpressionProps): ReactElement {
  const m = useMessages();
  return (
    <>
      <p className="sentence" lang={target} dir="auto">
        {text}
      </p>
      <output>
        {Object.entries(sources ?? {}).map(([language, source]) => (
          <span key={language} lang={language} dir="auto">
            {source}
          </span>
        ))}
        {sources && Object.keys(sources).length === 0 && (
          <span className="hint">{m.discovery.suggestions.noSource}</span>
        )}
        {status && <span className="hint">{status}</span>}
      </output>
    </>
  );
}

export function SuggestionList({ found, modelId }: { readonly found: Found; readonly modelId: string }): ReactElement {
  const m = useMessages();
  const words = m.discovery.suggestions;
  const { suggestions, target } = found;
  const accepted = useSuggestions((state) => state.accepted);
  const entries = useCorpus((state) => state.entries);
  const rejected = new Set(useSettings((settings) => settings.rejectedTerms[target]));

  function outcomeOf(text: string): Pick<ReviewRow, 'verdict'> & Pick<ExpressionProps, 'sources' | 'status'> {
    const acceptance = accepted.get(text);
    if (!acceptance) return { verdict: rejected.has(text) ? 'rejected' : undefined };
    if (acceptance === 'pending') return { verdict: 'accepted', status: words.marking };
    if (acceptance.length === 0) return { status: words.unmarkable };
    const { rows, sources } = standingOf(entries, acceptance, text, target);
    return rows > 0 ? { verdict: 'accepted', sources, status: words.marked(rows) } : {};
  }

  return (
    <ReviewTable
      label={words.title}
      className="suggestion-table"
      columns={words.columns}
      rows={suggestions.map(({ text, examples, sample }) => {
        const { verdict, ...outcome } = outcomeOf(text);
        return {
          cells: [
            <Expression key="expression" text={text} target={target} {...outcome} />,
            m.number(examples),
            <Sample key="sample" sample={sample} target={target} />,
          ],
          verdict,
        };
      })}
      onDecide={(index, verdict) => decideSuggestion(modelId, suggestions[index].text, verdict)}
    />
  );
}

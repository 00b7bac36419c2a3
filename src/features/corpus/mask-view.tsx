import type { CSSProperties, ReactElement } from 'react';
import { spansOf } from '../../core/rows/spans.ts';
import { tokenLabel } from '../../core/tokenizer/labels.ts';
import type { MaskedToken } from '../../core/tokenizer/token.ts';
import type { Entry } from '../../state/corpus.ts';
import { engine } from '../../state/engine.ts';
import type { CurrentModel } from '../../state/models.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { ContextField } from '../../ui/context-field.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { useQuery } from '../../ui/use-query.ts';

interface MaskViewProps {
  readonly entry: Entry;
  readonly model: CurrentModel;
}

/** The loss that fills a token's bar: one chance in 22,000, which is no better than a guess. */
const FULL_LOSS = 10;
/** A row that holds a whole document would otherwise draw a box for every token of it. */
const TOKENS_SHOWN = 600;

function classOf({ weight, context }: MaskedToken): string | undefined {
  if (weight === 0) return undefined;
  return context ? 'following' : 'marked';
}

function mean(values: Float32Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function Tokens({ entry: { row }, model: { id, sources, target } }: MaskViewProps): ReactElement {
  const m = useMessages();
  const context = useSettings((settings) => settings.context);
  const query = useQuery(
    { id, texts: row.texts, target, spans: spansOf(row, target), context },
    async ({ id, ...request }) => ({ text: request.texts[target], ...(await engine.call('scoreTarget', id, request)) }),
  );
  return (
    <QueryView query={query} waiting={m.common.loading}>
      {({ text, tokens, losses, problem }) => {
        const counted = losses?.filter((_, index) => tokens[index].weight > 0);
        return (
          <div className="stack">
            <ol className="plain-list tokens" aria-label={m.corpus.mask}>
              {tokens.slice(0, TOKENS_SHOWN).map((token, index) => (
                <li
                  key={index}
                  className={classOf(token)}
                  title={m.corpus.tokenTitle(token.piece, token.weight, losses?.[index])}
                  data-loss={losses && m.corpus.loss(losses[index])}
                  style={{ '--loss': Math.min(1, (losses?.[index] ?? 0) / FULL_LOSS) } as CSSProperties}
                >
                  <span lang={target}>{tokenLabel(token, text)}</span>
                  <data value={token.weight}>{token.weight}</data>
                </li>
              ))}
            </ol>
            <p className="hint">
              {tokens.length > TOKENS_SHOWN && `${m.corpus.moreTokens(tokens.length - TOKENS_SHOWN)} `}
              {losses
                ? m.corpus.meanLoss(mean(losses), counted?.length ? mean(counted) : undefined)
                : m.corpus.noLoss(
                    sources.some((source) => row.texts[source]) ? m.phrase(problem!) : m.corpus.needsSource(sources),
                  )}
            </p>
          </div>
        );
      }}
    </QueryView>
  );
}

export function MaskView({ entry, model }: MaskViewProps): ReactElement {
  const m = useMessages();
  const context = useSettings((settings) => settings.context);
  return (
    <div className="stack padded mask-view">
      <div className="cluster">
        <h3>{m.corpus.mask}</h3>
        <p className="hint">{m.corpus.maskHint}</p>
        <div className="push">
          <ContextField value={context} onChange={(n) => setSetting('context', n)} />
        </div>
      </div>
      {entry.row.texts[model.target] ? (
        <Tokens entry={entry} model={model} />
      ) : (
        <p className="muted">{m.corpus.maskEmpty(model.target)}</p>
      )}
    </div>
  );
}

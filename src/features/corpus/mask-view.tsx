import type { ReactElement } from 'react';
import type { Row } from '../../core/rows/row.ts';
import { spansOf } from '../../core/rows/spans.ts';
import { tokenLabel } from '../../core/tokenizer/labels.ts';
import type { MaskedToken } from '../../core/tokenizer/token.ts';
import { engine } from '../../state/engine.ts';
import type { CurrentModel } from '../../state/models.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { ContextField } from '../../ui/context-field.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { useQuery } from '../../ui/use-query.ts';

interface MaskViewProps {
  readonly row: Row;
  readonly model: CurrentModel;
}

function classOf({ weight, context }: MaskedToken): string | undefined {
  if (weight === 0) return undefined;
  return context ? 'following' : 'marked';
}

function Tokens({ row, model }: MaskViewProps): ReactElement {
  const m = useMessages();
  const context = useSettings((settings) => settings.context);
  const query = useQuery(
    { modelId: model.id, text: row.texts[model.target], spans: spansOf(row, model.target), context },
    async ({ modelId, text, spans, context }) => ({
      text,
      tokens: await engine.call('maskTarget', modelId, text, spans, context),
    }),
  );
  return (
    <QueryView query={query} waiting={m.common.loading}>
      {({ text, tokens }) => (
        <ol className="plain-list tokens" aria-label={m.corpus.mask}>
          {tokens.map((token, index) => (
            <li key={index} className={classOf(token)} title={token.piece}>
              <span lang={model.target}>{tokenLabel(token, text)}</span>
              <data value={token.weight}>{token.weight}</data>
            </li>
          ))}
        </ol>
      )}
    </QueryView>
  );
}

export function MaskView({ row, model }: MaskViewProps): ReactElement {
  const m = useMessages();
  const context = useSettings((settings) => settings.context);
  return (
    <div className="stack padded mask-view">
      <div className="cluster">
        <h3>{m.corpus.mask}</h3>
        <div className="push">
          <ContextField value={context} onChange={(n) => setSetting('context', n)} />
        </div>
      </div>
      {row.texts[model.target] ? (
        <Tokens row={row} model={model} />
      ) : (
        <p className="muted">{m.corpus.maskEmpty(model.target)}</p>
      )}
      <p className="hint">{m.corpus.maskHint}</p>
    </div>
  );
}

import type { ReactElement } from 'react';
import type { Texts } from '../../core/rows/row.ts';
import { engine } from '../../state/engine.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { sampleInputs } from '../../state/samples.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { filledTexts } from '../../state/translation.ts';
import { Examples } from '../../ui/examples.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Inspector } from './inspector.tsx';

const setInput = (texts: Texts) => setSetting('attentionInput', texts);

function Maps({ model, sources }: { readonly model: CurrentModel; readonly sources: Texts }): ReactElement {
  const m = useMessages();
  const query = useQuery({ modelId: model.id, sources, target: model.target }, async ({ modelId, ...request }) => ({
    ...request,
    maps: await engine.call('attend', modelId, request),
  }));
  return (
    <QueryView query={query} waiting={m.attention.computing}>
      {(inspection) => <Inspector inspection={inspection} />}
    </QueryView>
  );
}

function Explorer({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const input = useSettings((settings) => settings.attentionInput);
  const sources = filledTexts(input, model.sources);
  return (
    <>
      <SourceBoxes languages={model.sources} texts={input} onChange={setInput} />
      {Object.keys(sources).length > 0 ? (
        <Maps model={model} sources={sources} />
      ) : (
        <EmptyState title={m.attention.emptyTitle} body={m.attention.emptyBody}>
          <Examples examples={sampleInputs(model.sources)} onPick={setInput} />
        </EmptyState>
      )}
    </>
  );
}

export function AttentionScreen(): ReactElement {
  const m = useMessages();
  const { current, error } = useModels();
  return (
    <div className="screen">
      <ScreenHeader title={m.shell.screens.attention} lead={m.attention.lead} />
      {current ? <Explorer model={current} /> : error === undefined && <Waiting>{m.common.openingModel}</Waiting>}
    </div>
  );
}

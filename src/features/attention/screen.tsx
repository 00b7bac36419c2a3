import { type ReactElement, useMemo, useState } from 'react';
import { areComparable } from '../../core/attention/axes.ts';
import type { MarkedSpan } from '../../core/attention/units.ts';
import type { AttentionMaps, AttentionRequest } from '../../core/contract.ts';
import {
  type Attended,
  attendWith,
  marksIn,
  openInAttention,
  setAttentionView,
  useAttentionView,
} from '../../state/attention.ts';
import { BUILT_IN, type CurrentModel, useModels } from '../../state/models.ts';
import { sampleInputs } from '../../state/samples.ts';
import { useSettings } from '../../state/settings.ts';
import { filledTexts } from '../../state/translation.ts';
import { Examples } from '../../ui/examples.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Inputs, MarkControls } from './inputs.tsx';
import { Inspector } from './inspector.tsx';
import type { Version } from './study.ts';

interface Answer extends Attended {
  readonly modelId: string;
  readonly given: boolean;
}

function Result({ answer }: { readonly answer: Answer }): ReactElement {
  const m = useMessages();
  const stored = useModels((state) => state.versions);
  const allMarks = useSettings((settings) => settings.attentionMarks);
  const versions = useMemo(() => {
    const { modelId, maps, compared, given } = answer;
    const marks = marksIn({ ...maps.sources, ...(given && { [maps.language]: maps.output }) }, allMarks);
    const versionOf = (id: string, own: AttentionMaps): Version => ({
      name: modelName(m, stored, id),
      maps: own,
      marks,
    });
    const both = [versionOf(modelId, maps), ...(compared ? [versionOf(compared.id, compared.maps)] : [])];
    return areComparable(both) ? both : both.slice(0, 1);
  }, [answer, allMarks, stored, m]);
  return (
    <div className="stack">
      {answer.comparisonError !== undefined && (
        <ErrorNotice error={answer.comparisonError}>{m.attention.comparisonFailed}</ErrorNotice>
      )}
      {answer.compared && versions.length === 1 && <Notice tone="error">{m.attention.incomparable}</Notice>}
      <Inspector versions={versions} given={answer.given} otherTranslation={answer.compared?.translation} />
    </div>
  );
}

interface MapsProps {
  readonly modelId: string;
  readonly comparedId?: string;
  readonly request: AttentionRequest;
}

function Maps(props: MapsProps): ReactElement {
  const m = useMessages();
  const query = useQuery(props, async ({ modelId, comparedId, request }, signal): Promise<Answer> => {
    const attended = await attendWith(modelId, comparedId, request, signal);
    return { ...attended, modelId, given: request.output !== undefined };
  });
  return (
    <QueryView query={query} waiting={m.attention.computing}>
      {(answer) => <Result answer={answer} />}
    </QueryView>
  );
}

function Explorer({ model, comparedId }: { readonly model: CurrentModel; readonly comparedId?: string }): ReactElement {
  const m = useMessages();
  const input = useSettings((settings) => settings.attentionInput);
  const { target } = model;
  const sources = filledTexts(input, model.sources);
  const output = model.sources.includes(target) ? undefined : filledTexts(input, [target])[target];
  if (Object.keys(sources).length > 0)
    return <Maps modelId={model.id} comparedId={comparedId} request={{ sources, target, output }} />;
  return (
    <EmptyState title={m.attention.emptyTitle} body={m.attention.emptyBody}>
      <Examples examples={sampleInputs(model.sources)} onPick={(texts) => openInAttention(texts)} />
    </EmptyState>
  );
}

export function AttentionScreen(): ReactElement {
  const m = useMessages();
  const { current, error, versions } = useModels();
  const [selected, setSelected] = useState<MarkedSpan>();
  const chosenId = useAttentionView((view) => view.comparedId);
  const others = [BUILT_IN.id, ...versions.map(({ id }) => id)].filter((id) => id !== current?.id);
  const comparedId = others.find((id) => id === chosenId);
  return (
    <div className="screen attention">
      <ScreenHeader title={m.shell.screens.attention} lead={m.attention.lead}>
        {current && <MarkControls selected={selected} />}
        {current && others.length > 0 && (
          <SelectField
            label={m.attention.compareWith}
            options={[
              { value: '', name: m.attention.noComparison },
              ...others.map((id) => ({ value: id, name: modelName(m, versions, id) })),
            ]}
            value={comparedId ?? ''}
            onChange={(id) => setAttentionView({ comparedId: id })}
          />
        )}
      </ScreenHeader>
      {current ? (
        <>
          <Inputs model={current} onSelect={setSelected} />
          <Explorer model={current} comparedId={comparedId} />
        </>
      ) : (
        error === undefined && <Waiting>{m.common.openingModel}</Waiting>
      )}
    </div>
  );
}

import { type ReactElement, useState } from 'react';
import type { Language, Texts } from '../../core/rows/row.ts';
import { BUILT_IN, type CurrentModel, findVersion, useModels } from '../../state/models.ts';
import { translate } from '../../state/translation.ts';
import { Segmented } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { Sentence } from '../../ui/sentence.tsx';
import { useQuery } from '../../ui/use-query.ts';
import './outputs.css';

/** One output to show. With `changes`, what differs from the first column is highlighted. */
interface Column {
  readonly title: string;
  readonly modelId: string;
  readonly input: Texts;
  readonly changes?: boolean;
}

async function fillColumns({ columns, target }: { columns: Column[]; target: Language }, signal: AbortSignal) {
  const filled: (Column & { text: string })[] = [];
  for (const [modelId, group] of Map.groupBy(columns, (column) => column.modelId)) {
    const texts = await translate(
      modelId,
      group.map((column) => column.input),
      target,
      signal,
    );
    filled.push(...group.map((column, index) => ({ ...column, text: texts[index] })));
  }
  return filled;
}

/** Each source alone and then, if the model was trained to read several at once, all together. */
function inputsBySource(model: CurrentModel, sources: Texts): Texts[] {
  const alone = Object.entries(sources).map(([language, text]) => ({ [language]: text }));
  const { mix } = model.description.profile;
  return alone.length > 1 && mix !== 'single' && mix !== 'many-to-one' ? [...alone, sources] : alone;
}

export function Outputs({ model, sources }: { readonly model: CurrentModel; readonly sources: Texts }): ReactElement {
  const m = useMessages();
  const versions = useModels((state) => state.versions);
  const [view, setView] = useState<'source' | 'version'>('source');
  const [pickedId, setPickedId] = useState<string>();

  const nameOf = (id: string) => modelName(m, versions, id);
  const others = [BUILT_IN.id, ...versions.map(({ id }) => id)].filter((id) => id !== model.id);
  const otherId = [pickedId, findVersion(model.id)?.parentId, others.at(-1)].find((id) => id && others.includes(id));
  const comparedId = view === 'version' ? otherId : undefined;

  const columns: Column[] = comparedId
    ? [
        { title: nameOf(comparedId), modelId: comparedId, input: sources },
        { title: m.translate.currentModel(nameOf(model.id)), modelId: model.id, input: sources, changes: true },
      ]
    : inputsBySource(model, sources).map((input) => ({
        title: m.translate.from(Object.keys(input)),
        modelId: model.id,
        input,
      }));
  const query = useQuery({ columns, target: model.target }, fillColumns);

  return (
    <section className="panel" aria-label={m.language(model.target)}>
      <div className="panel-header">
        <h2>{m.language(model.target)}</h2>
        <div className="cluster push">
          {comparedId && (
            <SelectField
              label={m.translate.compareWith}
              options={others.map((id) => ({ value: id, name: nameOf(id) }))}
              value={comparedId}
              onChange={setPickedId}
            />
          )}
          {otherId && (
            <Segmented
              label={m.translate.view}
              options={{ source: m.translate.bySource, version: m.translate.byVersion }}
              value={view}
              onChange={setView}
            />
          )}
        </div>
      </div>
      <QueryView query={query} waiting={m.translate.translating}>
        {(filled) => (
          <div className="outputs" aria-live="polite">
            {filled.map(({ title, text, changes }, index) => (
              <article key={index} aria-label={title}>
                <h3 className="hint">{title}</h3>
                <Sentence language={model.target} text={text} before={changes ? filled[0].text : undefined} />
              </article>
            ))}
          </div>
        )}
      </QueryView>
    </section>
  );
}

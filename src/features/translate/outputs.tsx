import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import type { Texts } from '../../core/rows/row.ts';
import { openInAttention } from '../../state/attention.ts';
import { addRow } from '../../state/corpus.ts';
import { BUILT_IN, type CurrentModel, findVersion, useModels } from '../../state/models.ts';
import { goTo } from '../../state/route.ts';
import { Segmented } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { type Column, inputsBySource, useColumns } from './columns.ts';
import { FlagList } from './flag-list.tsx';
import { OutputColumn } from './output-column.tsx';
import { OutputText } from './output-text.tsx';
import type { Pick } from './picking.ts';
import { SentenceDetails } from './sentence-panel.tsx';
import { TermForm } from './term-form.tsx';
import { TermStatus } from './term-status.tsx';
import './outputs.css';

interface Picked extends Pick {
  readonly column: number;
  /** The sentence as it was, since `words` mean nothing in another. */
  readonly text?: string;
  readonly settled: boolean;
}

function useComparison(model: CurrentModel, sources: Texts): { columns: Column[]; controls: ReactElement } {
  const m = useMessages();
  const versions = useModels((state) => state.versions);
  const [view, setView] = useState<'source' | 'version'>('source');
  const [pickedId, setPickedId] = useState<string>();

  const nameOf = (id: string) => modelName(m, versions, id);
  const others = [BUILT_IN.id, ...versions.map(({ id }) => id)].filter((id) => id !== model.id);
  const otherId = [pickedId, findVersion(model.id)?.parentId, others.at(-1)].find((id) => id && others.includes(id));
  const comparedId = view === 'version' ? otherId : undefined;

  const inputs = inputsBySource(model, sources);
  const input = inputs.at(-1)!;
  const columns: Column[] = comparedId
    ? [
        { title: nameOf(comparedId), modelId: comparedId, input },
        { title: m.translate.currentModel(nameOf(model.id)), modelId: model.id, input, changes: true },
      ]
    : inputs.map((one) => ({ title: m.translate.from(Object.keys(one)), modelId: model.id, input: one }));
  const controls = (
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
  );
  return { columns, controls };
}

function SentenceActions({ sources, inspected }: { readonly sources: Texts; readonly inspected: Texts }): ReactElement {
  const m = useMessages();
  // The model's output stays behind, so that its mistake never becomes training data.
  const addToCorpus = () => {
    addRow(sources);
    goTo('corpus');
  };
  return (
    <>
      <button className="button small" onClick={() => openInAttention(inspected)}>
        {m.translate.openAttention}
      </button>
      <button className="button small" onClick={addToCorpus}>
        {m.translate.addToCorpus}
      </button>
    </>
  );
}

interface OutputsProps {
  readonly model: CurrentModel;
  readonly sources: Texts;
  /** What is selected in each source box. */
  readonly selected: Texts;
}

export function Outputs({ model, sources, selected }: OutputsProps): ReactElement {
  const m = useMessages();
  const { target } = model;
  const keysId = useId();
  const [outputs, dock] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const { columns, controls } = useComparison(model, sources);
  const query = useColumns(columns, target);
  const [picked, setPicked] = useState<Picked>();

  const filled = query.error === undefined ? (query.data ?? []) : [];
  const own = picked && filled[picked.column]?.sentences[picked.sentence] ? picked : undefined;
  const isSingle = filled.every(({ sentences }) => sentences.length === 1);
  // A lone sentence needs no picking.
  const column = own ? filled[own.column] : isSingle ? filled.at(-1) : undefined;
  const sentence = column?.sentences[own?.sentence ?? 0];
  const words = own?.text === sentence?.text ? own?.words : undefined;
  const wrong = own?.settled ? words : undefined;
  const wordsText = words && sentence?.text.slice(words.start, words.end);

  function pick(index: number, next: Pick | undefined, settled: boolean): void {
    setPicked(next && { ...next, column: index, text: filled[index].sentences[next.sentence]?.text, settled });
  }
  function close(): void {
    outputs.current?.querySelectorAll<HTMLElement>('.output-text')[own?.column ?? 0]?.focus({ preventScroll: true });
    setPicked(own && wrong ? { ...own, words: undefined, settled: false } : undefined);
  }
  useEffect(() => {
    // The dock covers the foot of the window, and must not cover the sentence that it is about.
    const element = outputs.current?.querySelector<HTMLElement>('[data-picked]');
    element?.style.setProperty('scroll-margin-bottom', `${(dock.current?.offsetHeight ?? 0) + 32}px`);
    element?.scrollIntoView({ block: 'nearest' });
    if (picked?.settled && !picked.words) dock.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, [picked, outputs, dock]);

  const title = wrong ? m.translate.term.title : m.translate.sentenceNumber((own?.sentence ?? 0) + 1);
  return (
    <>
      <section ref={outputs} className="panel translation" aria-label={m.language(target)}>
        <div className="panel-header">
          <h2>{m.language(target)}</h2>
          <p className="hint pointer-hint">
            {query.progress ? m.translate.progress(query.progress.done, query.progress.total) : m.translate.wrongTerm}
          </p>
          <p id={keysId} className="hint keys-hint">
            {m.translate.keys}
          </p>
          {controls}
        </div>
        <QueryView query={query} waiting={m.translate.translating}>
          {(all) => (
            <div className="outputs" aria-live={isSingle ? 'polite' : 'off'}>
              {all.map((one, index) => (
                <OutputColumn
                  key={index}
                  column={one}
                  target={target}
                  pending={query.pending}
                  onPick={(place) => pick(index, { sentence: place }, false)}
                >
                  <OutputText
                    label={m.translate.output(one.title)}
                    describedBy={keysId}
                    language={target}
                    sentences={one.sentences}
                    before={one.changes ? all[0].sentences : undefined}
                    pick={own?.column === index ? { sentence: own.sentence, words } : undefined}
                    onPick={(next, settled) => pick(index, next, settled)}
                  />
                </OutputColumn>
              ))}
            </div>
          )}
        </QueryView>
        <output className="visually-hidden" lang={target}>
          {own && (wordsText ?? sentence?.text)}
        </output>
      </section>
      <div ref={dock} className="stack dock" data-floating={own || !isSingle ? '' : undefined}>
        <TermStatus target={target} />
        {column && sentence && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape, from any control inside.
          <section
            className="panel"
            aria-label={title}
            onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && close()}
          >
            <div className="panel-header">
              <h2>{title}</h2>
              {wrong ? (
                <p className="muted truncate">
                  {m.translate.term.inPlaceOf} <s lang={target}>{wordsText}</s>
                </p>
              ) : (
                filled.length > 1 && <p className="hint">{column.title}</p>
              )}
              <div className="cluster push">
                {!wrong && (
                  <SentenceActions
                    sources={isSingle ? sources : sentence.sources}
                    inspected={{
                      ...sentence.sources,
                      ...((sentence.revised || column.modelId !== model.id) && { [target]: sentence.text }),
                    }}
                  />
                )}
                {own && (
                  <button className="button small quiet" aria-label={m.translate.sentence.close} onClick={close}>
                    <Icon name="close" />
                  </button>
                )}
              </div>
            </div>
            <div className="stack padded">
              {wrong ? (
                <TermForm
                  key={JSON.stringify([sentence.text, wrong])}
                  model={model}
                  sentence={sentence}
                  wrong={wrong}
                  selected={selected}
                  onTaught={close}
                />
              ) : (
                <>
                  {!isSingle && (
                    <div className="pair">
                      {Object.entries(sentence.sources).map(([language, text]) => (
                        <span key={language} lang={language} dir="auto">
                          {text}
                        </span>
                      ))}
                      <FlagList flags={sentence.flags.map((flag) => ({ flag }))} />
                    </div>
                  )}
                  <SentenceDetails
                    key={JSON.stringify(sentence.sources)}
                    modelId={column.modelId}
                    target={target}
                    sentence={sentence}
                  />
                </>
              )}
            </div>
          </section>
        )}
      </div>
    </>
  );
}

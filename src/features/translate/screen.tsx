import type { ReactElement } from 'react';
import type { Texts } from '../../core/rows/row.ts';
import { addRow } from '../../state/corpus.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { goTo } from '../../state/route.ts';
import { sampleInputs } from '../../state/samples.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { filledTexts } from '../../state/translation.ts';
import { Examples } from '../../ui/examples.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { Outputs } from './outputs.tsx';

const setInput = (texts: Texts) => setSetting('translateInput', texts);

function Actions({ sources }: { readonly sources: Texts }): ReactElement {
  const m = useMessages();
  // The model's output stays behind, so that its mistake never becomes training data.
  const addToCorpus = () => {
    addRow(sources);
    goTo('corpus');
  };
  const openAttention = () => {
    setSetting('attentionInput', sources);
    goTo('attention');
  };
  return (
    <div className="cluster">
      <p className="muted">{m.translate.wrongTerm}</p>
      <div className="cluster push">
        <button className="button quiet" onClick={() => setInput({})}>
          {m.translate.clear}
        </button>
        <button className="button" onClick={openAttention}>
          {m.translate.openAttention}
        </button>
        <button className="button primary" onClick={addToCorpus}>
          {m.translate.addToCorpus}
        </button>
      </div>
    </div>
  );
}

function Translator({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const input = useSettings((settings) => settings.translateInput);
  const sources = filledTexts(input, model.sources);
  return (
    <>
      <SourceBoxes languages={model.sources} texts={input} onChange={setInput} lines={4} />
      {Object.keys(sources).length > 0 ? (
        <>
          <Outputs model={model} sources={sources} />
          <Actions sources={sources} />
        </>
      ) : (
        <EmptyState title={m.translate.emptyTitle} body={m.translate.emptyBody}>
          <Examples examples={sampleInputs(model.sources)} onPick={setInput} />
        </EmptyState>
      )}
    </>
  );
}

export function TranslateScreen(): ReactElement {
  const m = useMessages();
  const { current, error } = useModels();
  return (
    <div className="screen">
      <ScreenHeader
        title={m.shell.screens.translate}
        lead={current && m.translate.lead(current.sources, current.target)}
      />
      {current ? <Translator model={current} /> : error === undefined && <Waiting>{m.common.openingModel}</Waiting>}
    </div>
  );
}

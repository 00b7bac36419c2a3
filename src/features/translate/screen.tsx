import { type ReactElement, useState } from 'react';
import type { Texts } from '../../core/rows/row.ts';
import { sourcesOfModel, useModels } from '../../state/models.ts';
import { PRESENTATION_HREF, usePresenting } from '../../state/route.ts';
import { sampleInputs } from '../../state/samples.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { closeFile, useFileJob } from '../../state/translation-file.ts';
import { filledTexts } from '../../state/translation.ts';
import { Examples } from '../../ui/examples.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState, Waiting } from '../../ui/placeholders.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { FileStatus, OpenFile } from './files.tsx';
import { GuideOffer } from './guide-offer.tsx';
import { Outputs } from './outputs.tsx';
import { Presentation } from './presentation.tsx';

const setInput = (texts: Texts) => setSetting('translateInput', texts);

/** Takes text while the model is still opening. */
function Translator(): ReactElement {
  const m = useMessages();
  const { current: model, error } = useModels();
  const chosenId = useSettings((settings) => settings.modelId);
  const languages = model?.sources ?? sourcesOfModel(chosenId);
  const input = useSettings((settings) => settings.translateInput);
  // A selection made for one term is not to be proposed for the next, which is taught to the next version.
  const [selection, setSelection] = useState<{ readonly modelId?: string; readonly texts: Texts }>({ texts: {} });
  const selected = selection.modelId === model?.id ? selection.texts : {};
  const sources = filledTexts(input, languages);
  const hasText = Object.keys(sources).length > 0;
  const [cleared, setCleared] = useState<Texts>();
  function clear(): void {
    setCleared(input);
    setInput({});
    if (useFileJob.getState().job?.phase === 'opened') closeFile();
  }
  return (
    <>
      <ScreenHeader title={m.shell.screens.translate} lead={model && m.translate.lead(languages, model.target)}>
        {(hasText || cleared) && (
          <button className="button quiet" onClick={() => (hasText ? clear() : setInput(cleared!))}>
            {hasText ? m.translate.clear : m.storage.undoClear}
          </button>
        )}
        <a className="button" href={PRESENTATION_HREF}>
          {m.translate.presentation.open}
        </a>
        <OpenFile />
      </ScreenHeader>
      <FileStatus />
      <SourceBoxes
        languages={languages}
        texts={input}
        onChange={setInput}
        onSelect={(language, text) => setSelection({ modelId: model?.id, texts: { ...selected, [language]: text } })}
        lines={3}
      />
      {!model && error === undefined && <Waiting>{m.common.openingModel}</Waiting>}
      {model && hasText && <Outputs model={model} sources={sources} selected={selected} />}
      {model && !hasText && (
        <>
          <EmptyState title={m.translate.emptyTitle} body={m.translate.emptyBody(model.sources.length)}>
            <Examples examples={sampleInputs(model.sources)} onPick={setInput} />
          </EmptyState>
          <GuideOffer />
        </>
      )}
    </>
  );
}

export function TranslateScreen(): ReactElement {
  const current = useModels((state) => state.current);
  const presenting = usePresenting();
  if (current && presenting) return <Presentation model={current} />;
  return (
    <div className="screen">
      <Translator />
    </div>
  );
}

// Translate for an audience: large type, and every way of reading the sources side by side.
import { type ReactElement, useEffect } from 'react';
import type { Texts } from '../../core/rows/row.ts';
import { assemble } from '../../core/text/assemble.ts';
import type { CurrentModel } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { goTo, hrefOf } from '../../state/route.ts';
import { sampleInputs } from '../../state/samples.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { filledTexts } from '../../state/translation.ts';
import { Examples } from '../../ui/examples.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ScreenHeader } from '../../ui/screen-header.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { inputsBySource, useColumns } from './columns.ts';
import './presentation.css';

const setInput = (texts: Texts) => setSetting('translateInput', texts);

function toggleFullScreen(): void {
  attempt(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Presentation({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const words = m.translate.presentation;
  const input = useSettings((settings) => settings.translateInput);
  const sources = filledTexts(input, model.sources);
  // A column keeps its place while its sources are empty, so nothing moves in front of the audience.
  const slots = inputsBySource(model, Object.fromEntries(model.sources.map((one) => [one, one]))).map((slot) => {
    const languages = Object.keys(slot);
    const missing = languages.filter((language) => !sources[language]);
    return { title: m.translate.from(languages), modelId: model.id, input: filledTexts(sources, languages), missing };
  });
  const query = useColumns(
    slots.filter(({ missing }) => missing.length === 0),
    model.target,
  );
  useEffect(() => {
    const leave = ({ key, isComposing }: KeyboardEvent) => key === 'Escape' && !isComposing && goTo('translate');
    addEventListener('keydown', leave);
    return () => {
      removeEventListener('keydown', leave);
      if (document.fullscreenElement) toggleFullScreen();
    };
  }, []);
  return (
    <div className="screen presentation">
      <ScreenHeader title={words.title(model.sources, model.target)}>
        {document.fullscreenEnabled && (
          <button className="button quiet" onClick={toggleFullScreen}>
            {words.fullScreen}
          </button>
        )}
        <a className="button" href={hrefOf('translate')}>
          {words.leave}
        </a>
      </ScreenHeader>
      <SourceBoxes languages={model.sources} texts={input} onChange={setInput} lines={2} />
      {query.error !== undefined && <ErrorNotice error={query.error} onRetry={query.retry} />}
      <div className="columns presented" aria-live="polite" aria-busy={query.pending}>
        {slots.map(({ title, missing }) => (
          <article key={title} className="panel padded" aria-label={title}>
            <h2>{title}</h2>
            {missing.length > 0 ? (
              <p className="muted">{words.needs(missing)}</p>
            ) : (
              <p className="sentence" lang={model.target} dir="auto">
                {assemble(query.data?.find((column) => column.title === title)?.sentences ?? []).text}
              </p>
            )}
          </article>
        ))}
      </div>
      <Examples examples={sampleInputs(model.sources)} onPick={setInput} />
    </div>
  );
}

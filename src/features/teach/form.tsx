import type { ReactElement } from 'react';
import { TEACH_METHODS } from '../../core/terms/contract.ts';
import type { CurrentModel } from '../../state/models.ts';
import { usePreparation } from '../../state/preparation.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { setTeachOptions, startTeaching, useTeaching } from '../../state/teaching.ts';
import { Choice } from '../../ui/choices.tsx';
import { ContextField } from '../../ui/context-field.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { lessonRows, useListedTerms } from './listed-terms.ts';
import { TermList } from './term-list.tsx';
import { TestFileField } from './test-file-field.tsx';
import { useVersionNames } from './version-names.ts';

/** A setting that is left empty is the method's own. */
function MethodSettings(): ReactElement {
  const m = useMessages();
  const options = useTeaching((state) => state.options);
  const context = useSettings((settings) => settings.context);
  const field = (name: 'epochs' | 'learningRate' | 'seed') => ({
    label: m.teach[name],
    placeholder: m.teach.automatic,
    value: options[name],
    onChange: (value: number | undefined) => setTeachOptions({ [name]: value }),
  });
  return (
    // Opened on an invalid value, since a browser cannot point at a field that is folded away.
    <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>{m.teach.methodIs(m.teach.methods[options.method].name)}</summary>
      <div className="stack">
        <fieldset aria-label={m.teach.method}>
          {TEACH_METHODS.map((method) => (
            <Choice
              key={method}
              group="method"
              label={m.teach.methods[method].name}
              hint={m.teach.methods[method].hint}
              checked={method === options.method}
              onChoose={() => setTeachOptions({ method })}
            />
          ))}
        </fieldset>
        {options.method === 'masked' && <ContextField value={context} onChange={(n) => setSetting('context', n)} />}
        {options.method !== 'guarded' && (
          <>
            <NumberField {...field('epochs')} min={1} />
            <NumberField {...field('learningRate')} min={1e-9} max={1} step="any" />
          </>
        )}
        <NumberField {...field('seed')} min={0} />
      </div>
    </details>
  );
}

function PreparationNote(): string | undefined {
  const m = useMessages();
  const { progress } = usePreparation();
  return progress && m.teach.preparingAhead((100 * progress.done) / progress.total);
}

export function TeachForm({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const options = useTeaching((state) => state.options);
  const running = useTeaching(({ job }) => job.phase === 'running');
  const undecided = useTeaching(({ job }) => job.phase === 'finished' && !job.kept);
  const { nameOf, nameFor } = useVersionNames();
  const { rows, listed } = useListedTerms(model);
  const chosen = listed.filter((item) => item.chosen);
  const ready = chosen.length > 0 || (options.method === 'plain' && rows.some((row) => row.texts[model.target]));
  function start(): void {
    const { context } = useSettings.getState();
    const lesson = { ...options, context, rows: lessonRows(model, rows, chosen, options.method) };
    void startTeaching(model, lesson, nameFor(chosen.map(({ term }) => term)));
  }
  return (
    <fieldset className="panel side-form" disabled={running}>
      <TermList model={model} listed={listed} />
      <form
        className="stack padded"
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <button className={`button ${ready && !undecided ? 'primary' : ''}`} disabled={!ready}>
          {m.teach.start}
        </button>
        <p className="hint">
          {m.teach.startsFrom(nameOf(model.id))} {!running && <PreparationNote />}
        </p>
        <MethodSettings />
      </form>
      <TestFileField use="own" model={model} />
    </fieldset>
  );
}

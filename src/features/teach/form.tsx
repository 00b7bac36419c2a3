import { type ReactElement, useMemo } from 'react';
import type { TeachMethod } from '../../core/terms/contract.ts';
import type { Language, Row } from '../../core/rows/row.ts';
import { type CurrentModel, useModels } from '../../state/models.ts';
import { hrefOf } from '../../state/route.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { setTeachOptions, startTeaching, useTeaching } from '../../state/teaching.ts';
import { Choice } from '../../ui/choices.tsx';
import { ContextField } from '../../ui/context-field.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { type MarkedTerm, markedTerms } from './marked-terms.ts';

function TermList({
  terms,
  target,
}: {
  readonly terms: readonly MarkedTerm[];
  readonly target: Language;
}): ReactElement {
  const m = useMessages();
  if (terms.length === 0) {
    return (
      <p className="padded muted">
        {m.teach.emptyTitle}. <a href={hrefOf('corpus')}>{m.teach.openCorpus}</a>
      </p>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls, and must do so by keyboard
    <ul className="plain-list term-list" aria-label={m.teach.terms} tabIndex={0}>
      {terms.map(({ text, counterparts, examples }) => (
        <li key={text} className="cluster">
          <mark lang={target}>{text}</mark>
          {Array.from(counterparts, ([counterpart, language]) => (
            <span key={counterpart} lang={language}>
              {counterpart}
            </span>
          ))}
          <span className="hint push">{m.teach.examples(examples)}</span>
        </li>
      ))}
    </ul>
  );
}

/** A setting that is left empty is the method's own. */
function ExpertSettings(): ReactElement {
  const m = useMessages();
  const options = useTeaching((state) => state.options);
  const field = (name: 'epochs' | 'learningRate' | 'seed') => ({
    label: m.teach[name],
    placeholder: m.teach.automatic,
    value: options[name],
    onChange: (value: number | undefined) => setTeachOptions({ [name]: value }),
  });
  return (
    // Opened on an invalid value, since a browser cannot point at a field that is folded away.
    <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>{m.teach.expert}</summary>
      <div className="stack">
        <NumberField {...field('epochs')} min={1} />
        <NumberField {...field('learningRate')} min={1e-9} max={1} step="any" />
        <NumberField {...field('seed')} min={0} />
      </div>
    </details>
  );
}

export function TeachForm({
  model,
  rows,
}: {
  readonly model: CurrentModel;
  readonly rows: readonly Row[];
}): ReactElement {
  const m = useMessages();
  const options = useTeaching((state) => state.options);
  const running = useTeaching(({ job }) => job.phase === 'running');
  const finished = useTeaching(({ job }) => job.phase === 'finished');
  const context = useSettings((settings) => settings.context);
  const versions = useModels((state) => state.versions);
  const { target } = model;
  const terms = useMemo(() => markedTerms(rows, target), [rows, target]);
  const usesMarks = options.method !== 'plain';
  return (
    <form
      className="panel teach-form"
      onSubmit={(event) => {
        event.preventDefault();
        const name = m.teach.versionName(
          terms.map((term) => term.text),
          versions.length + 1,
        );
        void startTeaching(model, { ...options, rows, target, context }, name);
      }}
    >
      <div className="panel-header">
        <h2>{m.teach.terms}</h2>
      </div>
      <TermList terms={terms} target={target} />
      <fieldset className="stack padded" disabled={running}>
        <fieldset>
          <legend>{m.teach.method}</legend>
          {Object.entries(m.teach.methods).map(([method, { name, hint }]) => (
            <Choice
              key={method}
              group="method"
              label={name}
              hint={hint}
              checked={method === options.method}
              onChoose={() => setTeachOptions({ method: method as TeachMethod })}
            />
          ))}
        </fieldset>
        {usesMarks && <ContextField value={context} onChange={(n) => setSetting('context', n)} />}
        <ExpertSettings />
        <button className={`button ${finished ? '' : 'primary'}`} disabled={usesMarks && terms.length === 0}>
          {m.teach.start}
        </button>
        <p className="hint">{m.teach.startsFrom(modelName(m, versions, model.id))}</p>
      </fieldset>
    </form>
  );
}

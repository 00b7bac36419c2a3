import { type ReactElement, useState } from 'react';
import type { Term } from '../../core/terms/term.ts';
import { termKey } from '../../state/marked-terms.ts';
import type { CurrentModel } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { correctTerm, removeTerm, teachOnAnother } from '../../state/taught-terms.ts';
import { showTeachView } from '../../state/teach-view.ts';
import { useTeaching } from '../../state/teaching.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Notice } from '../../ui/notice.tsx';
import { Prompt } from '../../ui/overlays.tsx';
import { EmptyState } from '../../ui/placeholders.tsx';
import { usePages, useTermSearch } from './long-list.tsx';
import { Part } from '../../ui/part.tsx';
import { TermPrompt } from './term-prompt.tsx';
import { Sources, TermText } from './term-text.tsx';
import { useVersionNames } from './version-names.ts';

interface ModelProps {
  readonly model: CurrentModel;
}

function TeachOnAnother({ model, disabled }: ModelProps & { readonly disabled: boolean }): ReactElement {
  const m = useMessages();
  const t = m.teach.taught;
  const { models, nameFor } = useVersionNames();
  const others = models.filter(({ value }) => value !== model.id);
  const terms = model.description.terms.filter((term) => term.language === model.target);
  const [otherId, setOtherId] = useState<string>();
  return (
    <>
      <button className="button" disabled={disabled || terms.length === 0} onClick={() => setOtherId(others[0].value)}>
        {t.move}
      </button>
      {otherId && (
        <Prompt
          title={t.move}
          confirm={m.teach.start}
          onConfirm={() => attempt(teachOnAnother(otherId, terms, nameFor(terms)))}
          onClose={() => setOtherId(undefined)}
        >
          <p>{t.moveBody(terms.length)}</p>
          <SelectField label={t.moveModel} options={others} value={otherId} onChange={setOtherId} />
        </Prompt>
      )}
    </>
  );
}

interface TermTableProps extends ModelProps {
  readonly disabled: boolean;
  readonly onCorrect: (term: Term) => void;
  readonly onRemove: (term: Term) => void;
}

function TermTable({ model, disabled, onCorrect, onRemove }: TermTableProps): ReactElement {
  const m = useMessages();
  const t = m.teach.taught;
  const { terms } = model.description;
  const { found, box, nothing } = useTermSearch(terms.toReversed().map((term) => ({ term })));
  const { shown, more } = usePages(found, 100);
  const action = { className: 'button small quiet', disabled };
  return (
    <Part
      title={t.title(terms.length)}
      tools={
        <>
          {box}
          <TeachOnAnother model={model} disabled={disabled} />
        </>
      }
    >
      {nothing ?? (
        <table className="taught-terms">
          <thead>
            <tr>
              <th>{t.columns.source}</th>
              <th>{t.columns.target}</th>
              <th>{t.columns.examples}</th>
              <th>
                <span className="visually-hidden">{t.columns.actions}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ term }) => (
              <tr key={termKey(term)}>
                <td>
                  <Sources sources={term.sources} />
                </td>
                <td lang={term.language}>{term.target}</td>
                <td className="muted">{m.number(term.examples.length)}</td>
                <td>
                  <button {...action} aria-label={t.correct(term.target)} onClick={() => onCorrect(term)}>
                    <Icon name="pencil" />
                  </button>
                  <button {...action} aria-label={t.remove(term.target)} onClick={() => onRemove(term)}>
                    <Icon name="trash" />
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </Part>
  );
}

export function TaughtView({ model }: ModelProps): ReactElement {
  const m = useMessages();
  const t = m.teach.taught;
  const running = useTeaching(({ job }) => job.phase === 'running');
  const { nameFor, nextOrdinal } = useVersionNames();
  const [asking, setAsking] = useState<{ correct?: Term; remove?: Term }>({});
  const [removal, setRemoval] = useState<'removing' | 'removed'>();
  const { correct, remove } = asking;
  const close = () => setAsking({});
  async function removeNow(term: Term): Promise<void> {
    setRemoval('removing');
    await removeTerm(model, term, t.versionWithout(term.target, nextOrdinal)).finally(() => setRemoval(undefined));
    setRemoval('removed');
  }
  return (
    <div className="stack">
      {running && <Notice>{t.busy}</Notice>}
      {removal && <Notice>{t[removal]}</Notice>}
      {model.description.terms.length === 0 ? (
        <EmptyState title={t.emptyTitle} body={t.emptyBody}>
          <button className="button primary" onClick={() => showTeachView('run')}>
            {t.begin}
          </button>
        </EmptyState>
      ) : (
        <TermTable
          model={model}
          disabled={running || removal === 'removing'}
          onCorrect={(term) => setAsking({ correct: term })}
          onRemove={(term) => setAsking({ remove: term })}
        />
      )}
      {correct && (
        <TermPrompt
          title={t.correctTitle}
          hint={t.correctHint}
          confirm={t.correctConfirm}
          term={correct}
          languages={model.sources}
          onConfirm={(term) => attempt(correctTerm(model, correct, term, nameFor([term])))}
          onClose={close}
        />
      )}
      {remove && (
        <Prompt
          destructive
          title={t.removeTitle}
          confirm={t.removeConfirm}
          onConfirm={() => attempt(removeNow(remove))}
          onClose={close}
        >
          <TermText term={remove} />
          <p>{t.removeBody}</p>
        </Prompt>
      )}
    </div>
  );
}

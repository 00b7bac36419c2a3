import { type ReactElement, useMemo, useState } from 'react';
import { markGlossary } from '../../core/corpus/glossary.ts';
import type { Term } from '../../core/terms/term.ts';
import { changeRows, useCorpus } from '../../state/corpus.ts';
import { addGlossaryEntry, chooseTerms, setSources } from '../../state/marked-terms.ts';
import type { CurrentModel } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { hrefOf } from '../../state/route.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import type { ListedTerm } from './listed-terms.ts';
import { usePages, useTermSearch } from './long-list.tsx';
import { TermPrompt } from './term-prompt.tsx';
import { TermText } from './term-text.tsx';

/** A choice that is the default is not recorded, so that a term drops out by itself once the model has it. */
function choose(items: readonly ListedTerm[], chosen: boolean): void {
  for (const [taught, group] of Map.groupBy(items, ({ standing }) => standing === 'taught')) {
    chooseTerms(
      group.map(({ term }) => term),
      chosen === taught ? chosen : undefined,
    );
  }
}

function TermItem({ item, onEdit }: { readonly item: ListedTerm; readonly onEdit: () => void }): ReactElement {
  const m = useMessages();
  const { term, origin, standing, replaces, chosen } = item;
  return (
    <li>
      <label className="choice">
        <input type="checkbox" checked={chosen} onChange={() => choose([item], !chosen)} />
        <TermText
          term={term}
          inferred={origin === 'inferred'}
          missing={origin === 'pending' ? m.teach.findingSource : undefined}
        />
        <span className="hint">
          {m.teach.examples(term.examples.length)} ·{' '}
          {replaces ? (
            <>
              {m.teach.replaces} <bdi lang={replaces.language}>{replaces.target}</bdi>
            </>
          ) : (
            m.teach.standing[standing]
          )}
        </span>
      </label>
      {standing === 'new' && (
        <button className="button small quiet" aria-label={m.teach.editSource(term.target)} onClick={onEdit}>
          <Icon name="pencil" />
        </button>
      )}
    </li>
  );
}

function NoTerms({ target }: Pick<CurrentModel, 'target'>): ReactElement {
  const m = useMessages();
  const entries = useCorpus((state) => state.entries);
  const isGlossary = useMemo(() => {
    const rows = entries.map((entry) => entry.row);
    return rows.length > 0 && markGlossary(rows) !== rows;
  }, [entries]);
  return (
    <div className="stack padded">
      <p className="muted">
        {m.teach.emptyBody(target)} <a href={hrefOf('corpus')}>{m.teach.openCorpus}</a>
      </p>
      {isGlossary && (
        <button className="button primary" onClick={() => attempt(changeRows(markGlossary))}>
          {m.teach.markGlossary}
        </button>
      )}
    </div>
  );
}

interface TermListProps {
  readonly model: CurrentModel;
  readonly listed: readonly ListedTerm[];
}

export function TermList({ model, listed }: TermListProps): ReactElement {
  const m = useMessages();
  const [editing, setEditing] = useState<Term | 'new'>();
  // What is still to be taught comes first, the latest on top.
  const ordered = listed.toReversed().sort((a, b) => Number(a.standing === 'taught') - Number(b.standing === 'taught'));
  const { found, box, nothing } = useTermSearch(ordered);
  const { shown, more } = usePages(found, 50);
  const all = found.length > 0 && found.every((item) => item.chosen);
  const prompt = { languages: model.sources, onClose: () => setEditing(undefined) };
  return (
    <>
      <div className="panel-header">
        <h2>{m.teach.terms}</h2>
        <button className="button small push" onClick={() => setEditing('new')}>
          <Icon name="plus" />
          {m.teach.addTerm}
        </button>
      </div>
      {listed.length === 0 ? (
        <NoTerms target={model.target} />
      ) : (
        <>
          <div className="term-tools">
            {box}
            <label className="field">
              <input type="checkbox" checked={all} onChange={() => choose(found, !all)} />
              {m.teach.chooseAll}
            </label>
            <output className="hint push">
              {m.teach.chosen(listed.filter((item) => item.chosen).length, listed.length)}
            </output>
          </div>
          <div className="term-choices">
            <ul className="plain-list" aria-label={m.teach.terms}>
              {shown.map((item) => (
                <TermItem key={item.term.target} item={item} onEdit={() => setEditing(item.term)} />
              ))}
            </ul>
            {more}
            {nothing}
          </div>
        </>
      )}
      {editing === 'new' && (
        <TermPrompt
          {...prompt}
          title={m.teach.addTerm}
          hint={m.teach.addHint}
          confirm={m.teach.add}
          term={{ language: model.target, target: '', sources: [], examples: [] }}
          onConfirm={addGlossaryEntry}
        />
      )}
      {typeof editing === 'object' && (
        <TermPrompt
          {...prompt}
          fixedTarget
          title={m.teach.sourceTitle}
          hint={m.teach.sourceHint}
          confirm={m.teach.save}
          term={editing}
          onConfirm={(term) => setSources(term, model.sources)}
        />
      )}
    </>
  );
}

// Every term that is marked in the corpus, with its sources and examples.
import { type ReactElement, useState } from 'react';
import type { Language, Row } from '../../core/rows/row.ts';
import { collectTerms } from '../../core/terms/collect.ts';
import { glossaryRow, rowsOfTerm, type Term } from '../../core/terms/term.ts';
import { fold } from '../../core/terms/writing.ts';
import { scanRows, useCorpus } from '../../state/corpus.ts';
import { showRows } from '../../state/corpus-view.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { EmptyState } from '../../ui/placeholders.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { useQuery } from '../../ui/use-query.ts';
import { Excerpt } from './excerpt.tsx';
import { type Everywhere, useMarkEverywhere } from './mark-everywhere.ts';

const TERMS_ON_A_PAGE = 50;
const EXAMPLES_SHOWN = 2;

/** `examples` holds only the first few, of `count`. */
type ListedTerm = Term & { readonly count: number; readonly folded: string };

/** Those with the most examples first. */
async function listTerms(languages: readonly Language[], signal: AbortSignal): Promise<ListedTerm[]> {
  const terms = new Map<string, ListedTerm>();
  await scanRows((slice) => {
    const rows = slice.map((entry) => entry.row).filter((row) => row.terms.length > 0);
    for (const term of collectTerms(rows, languages.slice(0, -1), languages.at(-1)!)) {
      const earlier = terms.get(term.target);
      const all = [...term.sources, ...(earlier?.sources ?? [])];
      const sources = [...new Map(all.map((source) => [`${source.language} ${fold(source.text)}`, source])).values()];
      terms.set(term.target, {
        ...term,
        sources,
        examples: [...(earlier?.examples ?? []), ...term.examples].slice(0, EXAMPLES_SHOWN),
        count: (earlier?.count ?? 0) + term.examples.length,
        folded: fold([term.target, ...sources.map((source) => source.text)].join('\0')),
      });
    }
  }, signal);
  return [...terms.values()].sort((a, b) => b.count - a.count);
}

function entriesOf(term: Term): Row[] {
  return [glossaryRow({ [term.language]: term.target }), ...rowsOfTerm({ ...term, examples: [] })];
}

interface TermRowProps {
  readonly term: ListedTerm;
  readonly everywhere: Everywhere;
}

function TermRow({ term, everywhere }: TermRowProps): ReactElement {
  const m = useMessages();
  const { language, target, sources, examples, count } = term;
  return (
    <tr>
      <th scope="row" lang={language}>
        {target}
      </th>
      <td>
        {sources.map((source) => (
          <p key={source.language + source.text} lang={source.language}>
            {source.text}
          </p>
        ))}
        {sources.length === 0 && <p className="muted">{m.corpus.noSource}</p>}
      </td>
      <td className="term-count">{m.number(count)}</td>
      <td className="term-examples">
        {examples.map((row, index) => (
          <Excerpt key={index} row={row} language={language} />
        ))}
        {count === 0 && <p className="muted">{m.corpus.noExample}</p>}
      </td>
      <td className="term-actions">
        <button className="button small quiet" onClick={() => showRows(target, 'marked')}>
          {m.corpus.showRows}
        </button>
        <button className="button small quiet" onClick={() => everywhere.mark(entriesOf(term))}>
          {m.corpus.markEverywhere}
        </button>
        <button className="button small quiet" onClick={() => everywhere.unmark(target)}>
          {m.corpus.unmark}
        </button>
      </td>
    </tr>
  );
}

function TermTable({ terms }: { readonly terms: readonly ListedTerm[] }): ReactElement {
  const m = useMessages();
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(TERMS_ON_A_PAGE);
  const everywhere = useMarkEverywhere(terms[0].language);
  const needle = fold(query).trim();
  const found = terms.filter((term) => term.folded.includes(needle));
  return (
    <section className="panel term-list" aria-label={m.corpus.views.terms}>
      <div className="panel-header">
        <input
          className="input"
          type="search"
          aria-label={m.corpus.searchTerms}
          placeholder={m.corpus.searchTerms}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <output className="hint">{m.corpus.termCount(found.length)}</output>
        <output className="hint push">{everywhere.status}</output>
      </div>
      <table>
        <thead>
          <tr>
            {m.corpus.termColumns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {found.slice(0, limit).map((term) => (
            <TermRow key={term.target} term={term} everywhere={everywhere} />
          ))}
        </tbody>
      </table>
      {found.length > limit && (
        <div className="padded">
          <button className="button" onClick={() => setLimit(limit + TERMS_ON_A_PAGE)}>
            {m.corpus.showMore}
          </button>
        </div>
      )}
    </section>
  );
}

/** `languages` has the target last. */
export function TermsView({ languages }: { readonly languages: readonly Language[] }): ReactElement {
  const m = useMessages();
  const version = useCorpus((state) => state.version);
  const query = useQuery({ version, languages }, (request, signal) => listTerms(request.languages, signal));
  return (
    <QueryView query={query} waiting={m.common.loading}>
      {(terms) =>
        terms.length > 0 ? (
          <TermTable terms={terms} />
        ) : (
          <EmptyState title={m.corpus.noTermsTitle} body={m.corpus.noTermsBody}>
            <button className="button primary" onClick={() => showRows()}>
              {m.corpus.showRows}
            </button>
          </EmptyState>
        )
      }
    </QueryView>
  );
}

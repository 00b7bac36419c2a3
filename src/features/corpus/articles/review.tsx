import { type ReactElement, useMemo } from 'react';
import { type AlignedArticles, type ArticlePair, isPaired } from '../../../core/align/articles.ts';
import { addPairs, closeReview, decidePairs, useArticles } from '../../../state/articles.ts';
import { type Entry, useCorpus } from '../../../state/corpus.ts';
import { setView } from '../../../state/corpus-view.ts';
import { type CurrentModel, useModels } from '../../../state/models.ts';
import { chooseLatest, chooseReference, findSuggestions, LATEST_ROWS } from '../../../state/suggestions.ts';
import { useMessages } from '../../../ui/messages/context.ts';
import { Notice } from '../../../ui/notice.tsx';
import { ReviewTable } from '../../../ui/review-table.tsx';
import { Sentence } from '../../../ui/sentence.tsx';

const SURE = 0.9;

/** Whether the corpus has each pair. Asking the rows keeps it true after Undo, and for articles aligned twice. */
function pairsInCorpus({ pairs, languages: [a, b] }: AlignedArticles, entries: readonly Entry[]): boolean[] {
  const wanted = new Set(pairs.map(({ texts }) => texts[1]));
  const present = new Set<string>();
  for (const { row } of entries) if (wanted.has(row.texts[b])) present.add(`${row.texts[a]}\0${row.texts[b]}`);
  return pairs.map(({ texts }) => present.has(texts.join('\0')));
}

function findTerms(model: CurrentModel, pairs: number): void {
  setView('suggestions');
  chooseReference(undefined);
  chooseLatest(LATEST_ROWS.find((rows) => rows >= pairs));
  void findSuggestions(model);
}

function Score({ pair: { score, sentences } }: { readonly pair: ArticlePair }): ReactElement {
  const m = useMessages();
  return (
    <>
      <p className={score < SURE ? 'doubtful' : undefined}>{m.discovery.articles.percent(score)}</p>
      {sentences.includes(2) && <p className="hint">{m.discovery.articles.shape(...sentences)}</p>}
    </>
  );
}

export function PairReview({ review }: { readonly review: AlignedArticles }): ReactElement {
  const m = useMessages();
  const words = m.discovery.articles;
  const { pairs, languages, usedModel } = review;
  const verdicts = useArticles((state) => state.verdicts);
  const entries = useCorpus((state) => state.entries);
  const model = useModels((state) => state.current);
  const added = useMemo(() => pairsInCorpus(review, entries), [review, entries]);
  const paired = [...pairs.keys()].filter((index) => isPaired(pairs[index]));
  const open = paired.filter((index) => !added[index]);
  const sure = open.filter((index) => !verdicts[index] && pairs[index].score >= SURE);
  const accepted = open.filter((index) => verdicts[index] === 'accepted');
  return (
    <>
      {!usedModel && <Notice>{words.withoutModel}</Notice>}
      <section className="panel" aria-label={words.pairs}>
        <div className="panel-header review-header">
          <h2>{words.pairs}</h2>
          <p className="hint">{words.summary(paired.length, pairs.length - paired.length)}</p>
          <output className="hint">{open.length < paired.length && words.added(paired.length - open.length)}</output>
          <div className="cluster push">
            <button className="button quiet" onClick={closeReview}>
              {words.edit}
            </button>
            {sure.length > 0 && (
              <button className="button" onClick={() => decidePairs(sure, 'accepted')}>
                {words.acceptSure(sure.length, SURE)}
              </button>
            )}
            {accepted.length === 0 && open.length < paired.length && model ? (
              <button className="button primary" onClick={() => findTerms(model, paired.length)}>
                {words.findTerms}
              </button>
            ) : (
              <button className="button primary" disabled={accepted.length === 0} onClick={() => addPairs(accepted)}>
                {words.add(accepted.length)}
              </button>
            )}
          </div>
        </div>
        <ReviewTable
          label={words.pairs}
          className="pair-table"
          columns={[...languages.map(m.language), words.score]}
          rows={pairs.map((pair, index) => ({
            cells: [
              ...pair.texts.map((text, side) => <Sentence key={side} language={languages[side]} text={text} />),
              isPaired(pair) && <Score key="score" pair={pair} />,
            ],
            verdict: verdicts[index],
            settled: isPaired(pair) ? (added[index] ? words.inCorpus : undefined) : words.lone,
          }))}
          onDecide={(index, verdict) => decidePairs([index], verdict)}
        />
      </section>
    </>
  );
}

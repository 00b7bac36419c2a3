import { memo, type ReactElement, useState } from 'react';
import type { RankedHead } from '../../core/attention/measures.ts';
import type { AttentionView } from '../../state/attention.ts';
import { useMessages } from '../../ui/messages/context.ts';

interface RankingProps {
  readonly ranking: readonly RankedHead[];
  readonly view: AttentionView;
  readonly onOpen: (head: RankedHead) => void;
}

const SHOWN_FIRST = 4;

export const Ranking = memo(function Ranking({ ranking, view, onOpen }: RankingProps): ReactElement {
  const { attention: t } = useMessages();
  const [all, setAll] = useState(false);
  return (
    <div className="stack padded ranking">
      <div>
        <h2>{t.ranking}</h2>
        <p className="hint">{t.rankingHint}</p>
      </div>
      <ol className="plain-list" aria-label={t.ranking}>
        {ranking.slice(0, all ? undefined : SHOWN_FIRST).map((ranked) => {
          const { layer, head, share } = ranked;
          return (
            <li key={`${layer} ${head}`}>
              <button
                className="button quiet small"
                aria-current={view.kind === 'encoder' && view.layer === layer && view.head === head}
                onClick={() => onOpen(ranked)}
              >
                {t.headName(layer + 1, head + 1)}{' '}
                <span className="rank-bar" style={{ scale: `${share / (ranking[0].share || 1)} 1` }} />
                <span>{t.percent(share)}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {ranking.length > SHOWN_FIRST && (
        <button className="button small" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t.fewerHeads : t.moreHeads(ranking.length)}
        </button>
      )}
    </div>
  );
});

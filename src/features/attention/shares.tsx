import { mean } from 'd3';
import { memo, type ReactElement } from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { shareColours } from './drawing/figures.ts';
import type { Palette } from './drawing/palette.ts';
import { shareNames, shareTables, type Study } from './study.ts';

interface SharesProps {
  readonly study: Study;
  readonly palette: Palette;
}

/** For each word of the output, how its cross-attention is shared among the sources. */
export const Shares = memo(function Shares({ study, palette }: SharesProps): ReactElement {
  const m = useMessages();
  const { attention: t } = m;
  const [tables, names] = [shareTables(study), shareNames(study, m)];
  const colours = shareColours(names.length - 1, palette);
  const cells = (shares: readonly number[]) => (
    <>
      <td className="share-cell">
        <div className="share-bar">
          {shares.map((share, which) => (
            <span key={which} style={{ flexGrow: share, background: colours[which] }} />
          ))}
        </div>
      </td>
      {shares.map((share, which) => (
        <td key={which}>{t.percent(share)}</td>
      ))}
    </>
  );
  if (tables[0].words.length === 0) return <p className="empty-state muted">{t.noWords}</p>;
  return (
    <div className="shares">
      {tables.map(({ title, words }, index) => (
        <table key={index}>
          {tables.length > 1 && <caption>{title}</caption>}
          <thead>
            <tr>
              <th scope="col">{t.columns.word}</th>
              <th scope="col" className="share-cell">
                {t.columns.share}
              </th>
              {names.map((name, which) => (
                <th key={which} scope="col">
                  {name}
                  <span className="swatch" style={{ background: colours[which] }} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {words.map(({ word, shares }) => (
              <tr key={word.first}>
                <th scope="row" lang={word.language}>
                  <span data-marked={word.marked || undefined}>{word.label}</span>
                </th>
                {cells(shares)}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t.mean}</th>
              {cells(names.map((_, which) => mean(words, ({ shares }) => shares[which]) ?? 0))}
            </tr>
          </tfoot>
        </table>
      ))}
    </div>
  );
});

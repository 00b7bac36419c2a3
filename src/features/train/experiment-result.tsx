import type { ReactElement } from 'react';
import { zipFolder } from '../../core/model/zip.ts';
import type { Language } from '../../core/rows/row.ts';
import type { MixExperiment, ScoredSystem, System } from '../../core/training/contract.ts';
import { experimentFiles, markOf, scoreColumns, scoreFrom, systemName } from '../../core/training/tables.ts';
import { download } from '../../ui/download.ts';
import { NumberTable } from '../../ui/figures.tsx';
import { MenuButton } from '../../ui/menu-button.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Part } from '../../ui/part.tsx';
import { Sentence } from '../../ui/sentence.tsx';

export function ScoreTable({ systems }: { readonly systems: readonly (System | ScoredSystem)[] }): ReactElement {
  const m = useMessages();
  const t = m.train.experiment;
  const columns = scoreColumns([...new Set(systems.flatMap((system) => system.sources))]);
  const names = columns.map(({ metric, input }) => `${t.metrics[metric]} ${input.join('+')}`);
  return (
    <NumberTable label={t.scores} header={[t.system, m.train.log.examples, ...names]}>
      {systems.map((system) => (
        <tr key={system.id} className="scored">
          <th scope="row">{m.phrase(systemName(system))}</th>
          <td className="muted">{'scores' in system ? m.number(system.examples) : t.waiting}</td>
          {columns.map(({ metric, input }, i) => {
            const score = 'scores' in system ? scoreFrom(system, input) : undefined;
            return (
              <td key={i}>
                {score?.[metric].toFixed(2) ?? ('scores' in system && '–')}
                <span>{score && markOf(score, metric)}</span>
              </td>
            );
          })}
        </tr>
      ))}
    </NumberTable>
  );
}

function Helped({
  experiment: { helped, sources, target },
}: {
  readonly experiment: MixExperiment;
}): ReactElement | null {
  const m = useMessages();
  const t = m.train.experiment;
  if (!helped) return null;
  const line = (name: string, language: Language, text: string, chrf?: number): ReactElement => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>
        <Sentence language={language} text={text} />
      </td>
      <td>{chrf !== undefined && `${t.metrics.chrf} ${chrf.toFixed(1)}`}</td>
    </tr>
  );
  return (
    <Part title={t.helped} hint={helped.system}>
      {helped.sentences.length === 0 && <p className="padded muted">{t.noneHelped}</p>}
      <table className="sentence-table helped">
        {helped.sentences.map(({ texts, outputs }, i) => (
          <tbody key={i}>
            {sources.map((source) => line(m.language(source), source, texts[source]))}
            {line(t.reference, target, texts[target])}
            {outputs.map(({ input, text, chrf }) => line(t.from(input), target, text, chrf))}
          </tbody>
        ))}
      </table>
    </Part>
  );
}

export function ExperimentResult({ experiment }: { readonly experiment: MixExperiment }): ReactElement {
  const m = useMessages();
  const t = m.train.experiment;
  function save(format: keyof typeof t.formats): void {
    const files = experimentFiles(experiment);
    const bytes = (files.get(format) ?? zipFolder(files)) as Uint8Array<ArrayBuffer>;
    download(new Blob([bytes]), `mix-experiment.${format.split('.').at(-1)}`);
  }
  return (
    <>
      <Part
        title={t.scores}
        hint={t.setting(experiment.split.test, experiment.epochs)}
        tools={<MenuButton label={t.export} items={t.formats} onAction={save} />}
      >
        <ScoreTable systems={experiment.systems} />
        <div className="hint padded footnotes">
          <p>{t.marks}</p>
          <p>{m.train.split(experiment.split)}</p>
        </div>
      </Part>
      <Helped experiment={experiment} />
    </>
  );
}

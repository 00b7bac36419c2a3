// An experiment's results, laid out as Tables 2 and 3 of Utsuro et al.
import { tablesAsCsv, tablesAsMarkdown, type Table } from '../tables.ts';
import type { MetricName } from '../metrics/score.ts';
import type { Language } from '../rows/row.ts';
import type { MixExperiment, ScoredInput, ScoredSystem, System } from './contract.ts';
import { isBaseline } from './systems.ts';

const SIGNIFICANT = 0.01;
const METRICS: Readonly<Record<MetricName, string>> = { bleu: 'BLEU', chrf: 'chrF' };
const CORPORA: Readonly<Record<System['corpus'], string>> = {
  whole: ', no gaps',
  'three-way': ', three-way rows',
  gapped: '',
};

const MARKS =
  '† Better than the one-source baseline, and ‡ than the two-source baseline, at p < 0.01 by the paired bootstrap.';

export function inputName(input: readonly Language[]): string {
  return input.join('+');
}

export function systemName(system: System): string {
  const { mix, sources, corpus } = system;
  const role = isBaseline(system) ? ' (baseline)' : mix === 'concat' && corpus === 'whole' ? ' (ceiling)' : '';
  return `${mix}${mix === 'single' ? ` ${sources[0]}` : ''}${CORPORA[corpus]}${role}`;
}

export function markOf(score: ScoredInput, metric: MetricName): string {
  const { baseline, input } = score;
  const better = baseline && score[metric] > baseline[metric] && baseline.pValues[metric] < SIGNIFICANT;
  return better ? (input.length > 1 ? '‡' : '†') : '';
}

/** Each source alone, and then both. */
export function inputsCompared(sources: readonly Language[]): (readonly Language[])[] {
  return [...sources.map((source) => [source]), sources];
}

export function scoreFrom({ scores }: ScoredSystem, input: readonly Language[]): ScoredInput | undefined {
  return scores.find((score) => inputName(score.input) === inputName(input));
}

export function scoreColumns(sources: readonly Language[]): { metric: MetricName; input: readonly Language[] }[] {
  return (Object.keys(METRICS) as MetricName[]).flatMap((metric) =>
    inputsCompared(sources).map((input) => ({ metric, input })),
  );
}

function scoreTable({ sources, target, epochs, split, systems }: MixExperiment): Table {
  const columns = scoreColumns(sources);
  return {
    title: `Table 2. Into ${target}, on ${split.test} test rows; epochs: ${epochs}`,
    header: ['System', 'Examples', ...columns.map(({ metric, input }) => `${METRICS[metric]} ${inputName(input)}`)],
    rows: systems.map((system) => [
      systemName(system),
      String(system.examples),
      ...columns.map(({ metric, input }) => {
        const score = scoreFrom(system, input);
        return score ? `${score[metric].toFixed(2)} ${markOf(score, metric)}`.trim() : '–';
      }),
    ]),
    note: MARKS,
  };
}

function helpedTables({ helped, sources, target }: MixExperiment): Table[] {
  if (!helped?.sentences.length) return [];
  const rows = helped.sentences.flatMap(({ texts, outputs }, i) => [
    ...sources.map((source) => [`${i + 1}. Source, ${source}`, texts[source], '']),
    [`${i + 1}. Reference`, texts[target], ''],
    ...outputs.map(({ input, text, chrf }) => [`${i + 1}. From ${inputName(input)}`, text, chrf.toFixed(1)]),
  ]);
  const title = `Table 3. Where two sources helped ${helped.system} most`;
  return [{ title, header: ['', 'Sentence', 'chrF'], rows, textColumns: 2 }];
}

export function mixTables(experiment: MixExperiment): Table[] {
  return [scoreTable(experiment), ...helpedTables(experiment)];
}

/** Everything that an experiment exports, by file name. */
export function experimentFiles(experiment: MixExperiment): Map<string, Uint8Array> {
  const { texts, ...results } = experiment;
  const tables = mixTables(experiment);
  const files = {
    'tables.md': tablesAsMarkdown(tables),
    'tables.csv': tablesAsCsv(tables),
    'results.json': `${JSON.stringify(results, null, 2)}\n`,
    ...Object.fromEntries(Object.entries(texts).map(([name, lines]) => [name, `${lines.join('\n')}\n`])),
  };
  return new Map(Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]));
}

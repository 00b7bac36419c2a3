// An experiment's results, laid out as the tables of Goto et al.
import type { Table } from '../tables.ts';
import type { ExperimentResult } from './contract.ts';
import { percent, type Share } from './measures.ts';

export function systemName({ method, context }: Pick<ExperimentResult, 'method' | 'context'>): string {
  return context === undefined ? method : `${method} n=${context}`;
}

function rate(share: Share): string {
  return share.of === 0 ? '–' : percent(share).toFixed(1);
}

function counted(share: Share): string {
  return `${rate(share)} (${share.count}/${share.of})`;
}

function examplesLabel(count: number): string {
  return `${count} example${count === 1 ? '' : 's'}`;
}

const COLUMNS: Readonly<Record<string, (result: ExperimentResult) => string>> = {
  System: systemName,
  'Recall %': (result) => rate(result.recall),
  'False insertions %': (result) => rate(result.falseInsertions),
  'Other term %': (result) => rate(result.otherTerm),
  'Repeated %': (result) => rate(result.repeated),
  'BLEU, term sentences': (result) => result.termScores?.bleu.toFixed(1) ?? '–',
  'BLEU, general': (result) => result.generalScores.bleu.toFixed(1),
  'chrF, general': (result) => result.generalScores.chrf.toFixed(1),
  Seconds: (result) => (result.method === 'untuned' ? '–' : result.seconds.toFixed(0)),
};

/** Table 1, recall by number of examples, and then Table 2, all measures, for each number of examples. */
export function experimentTables(results: readonly ExperimentResult[]): Table[] {
  const counts = [...new Set(results.map((result) => result.examples))].filter((count) => count > 0);
  const withExamples = (count: number): ExperimentResult[] =>
    results.filter((result) => result.examples === count || result.method === 'untuned');
  const recall = {
    title: 'Table 1. Recall % by examples a term',
    header: ['System', ...counts.map(examplesLabel)],
    rows: Array.from(new Set(results.map(systemName)), (name) => [
      name,
      ...counts
        .map((count) => withExamples(count).find((result) => systemName(result) === name))
        .map((result) => (result ? counted(result.recall) : '')),
    ]),
  };
  const details = counts.map((count) => ({
    title: `Table 2. Quality with ${examplesLabel(count)} a term`,
    header: Object.keys(COLUMNS),
    rows: withExamples(count).map((result) => Object.values(COLUMNS).map((cell) => cell(result))),
  }));
  return [recall, ...details];
}

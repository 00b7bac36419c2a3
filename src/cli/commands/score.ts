import { Command } from 'commander';
import { type MetricName, type ScoreReport, scoreReport } from '../../core/metrics/score.ts';
import type { Language } from '../../core/rows/row.ts';
import { markedTargets } from '../../core/terms/collect.ts';
import { measureTerms, percent, type TermMeasures } from '../../core/terms/measures.ts';
import { UserError } from '../../core/errors.ts';
import { integer, language } from '../options.ts';
import { readLines, readRowFiles } from '../row-files.ts';

interface Options {
  readonly lang: Language;
  readonly ref: string;
  readonly baseline?: string;
  readonly marks?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

const METRICS: Readonly<Record<MetricName, string>> = { bleu: 'BLEU', chrf: 'chrF2' };
const MEASURES: Readonly<Record<keyof TermMeasures, string>> = {
  recall: 'Term recall',
  otherTerm: 'Other term',
  repeated: 'Repeated',
  falseInsertions: 'False insertions',
};

function describe(report: ScoreReport, terms?: TermMeasures): string {
  const { intervals, signatures, baseline } = report;
  const scores = (Object.keys(METRICS) as MetricName[]).map((name) => {
    const { low, high } = intervals[name];
    const against = baseline ? `, baseline ${baseline[name].toFixed(2)}, p = ${baseline.pValues[name].toFixed(4)}` : '';
    return `${METRICS[name]} ${report[name].toFixed(2)} (95%: ${low.toFixed(2)} to ${high.toFixed(2)})${against}  ${signatures[name]}`;
  });
  const shares = (Object.keys(MEASURES) as (keyof TermMeasures)[]).flatMap((name) =>
    terms?.[name].of
      ? [`${MEASURES[name]} ${percent(terms[name]).toFixed(1)}% (${terms[name].count}/${terms[name].of})`]
      : [],
  );
  return [...scores, ...shares].join('\n');
}

async function measureMarks(
  path: string,
  lang: Language,
  outputs: string[],
  references: string[],
): Promise<TermMeasures> {
  const rows = await readRowFiles([path], { keepPlaces: true });
  if (rows.length !== outputs.length) {
    throw new UserError(
      `There are ${outputs.length} translations, and ${path} has ${rows.length} rows. They must match.`,
    );
  }
  const judged = rows.map((row, i) => ({
    output: outputs[i],
    expected: markedTargets(row, lang),
    reference: references[i],
  }));
  return measureTerms(judged, [...new Set(judged.flatMap((item) => item.expected))], lang);
}

/** Only the name tells a file of rows from plain lines, since a reference may hold tabs, commas or markup. */
const ROW_FILE = /\.(tsv|csv|xlsx|jsonl?|tmx|xlf|xliff|po)$/i;

async function readReferences(path: string, lang: Language): Promise<string[]> {
  if (!ROW_FILE.test(path)) return readLines(path);
  const rows = await readRowFiles([path], { keepPlaces: true, language: lang });
  if (!rows.some(({ texts }) => texts[lang])) throw new UserError(`${path} has no text in ${lang}.`);
  return rows.map(({ texts }) => texts[lang] ?? '');
}

async function run(file: string, { lang, ref, baseline, marks, seed, json }: Options): Promise<void> {
  const [hypotheses, references] = [await readLines(file), await readReferences(ref, lang)];
  const report = scoreReport({
    hypotheses,
    references,
    language: lang,
    baseline: baseline ? await readLines(baseline) : undefined,
    seed,
  });
  const terms = marks ? await measureMarks(marks, lang, hypotheses, references) : undefined;
  console.log(json ? JSON.stringify({ ...report, terms }) : describe(report, terms));
}

export function scoreCommand(): Command {
  return new Command('score')
    .description('score translations, one a line, as sacreBLEU does')
    .argument('<translations>')
    .requiredOption('--lang <language>', 'their language, which chooses the tokenisation', language)
    .requiredOption(
      '--ref <file>',
      'the references: one a line, or the table or other file of rows that was translated',
    )
    .option('--baseline <file>', "another system's translations, for the paired bootstrap test")
    .option('--marks <file>', 'the same sentences as marked rows, for term recall, false insertions and repeats')
    .option('--seed <n>', 'seed of the bootstrap', integer(0))
    .option('--json', 'print JSON')
    .action(run);
}

// npx tsx tests/bench/alignment.ts DATA [dev|ntrex] [SEED]
// Aligns parallel documents that have been made loose. Weights are tuned on `dev` alone.
import { alignByText } from '../../src/core/align/align.ts';
import { Random } from '../../src/core/random.ts';
import type { Texts } from '../../src/core/rows/row.ts';
import { writingOf } from '../../src/core/terms/writing.ts';
import { openJobs, readLines, readTable } from './discovery.ts';
import { judge, noisyPair } from './noisy-articles.ts';

const [data, set = 'dev', seed = '1'] = process.argv.slice(2);
const DIRECTIONS: [string, string][] = [
  ['en', 'ja'],
  ['zh', 'ja'],
  ['en', 'zh'],
];
const DEV_FILES = [
  'train/kyoto-wiki-sample.tsv.gz',
  'train/debian-handbook.tsv.gz',
  'train/gnome-help.tsv.gz',
  'train/django-docs.tsv.gz',
  'test/tatoeba-dev.tsv',
];

function documentsOf(languages: readonly string[], random: Random): Texts[][] {
  if (set === 'ntrex') {
    const ids = readLines(data, 'test/ntrex.docids.txt');
    const numbered = Map.groupBy(readTable(data, 'test/ntrex.tsv').entries(), ([line]) => ids[line]);
    return Array.from(numbered.values(), (lines) => lines.map(([, texts]) => texts));
  }
  return DEV_FILES.flatMap((name) => {
    const rows = readTable(data, name).filter((texts) => languages.every((language) => texts[language]));
    return Array.from({ length: rows.length > 0 ? 20 : 0 }, () => {
      const length = 8 + random.integer(18);
      const first = random.integer(rows.length - length);
      return rows.slice(first, first + length);
    });
  });
}

function share(part: number, whole: number): number {
  return Number((part / whole).toFixed(3));
}

function figures(judged: ReturnType<typeof judge>, gold: number) {
  const right = (pairs: typeof judged): number => pairs.filter((pair) => pair.right).length;
  const precision = (from: number, to: number): string => {
    const pairs = judged.filter(({ score }) => score >= from && score < to);
    return `${right(pairs)}/${pairs.length}`;
  };
  return {
    pairs: gold,
    precision: share(right(judged), judged.length),
    recall: share(right(judged), gold),
    F1: share(2 * right(judged), judged.length + gold),
    'right, score <0.7': precision(0, 0.7),
    '0.7-0.9': precision(0.7, 0.9),
    '≥0.9': precision(0.9, 2),
  };
}

const { model, alignSentences } = await openJobs();
const table = {};
for (const languages of DIRECTIONS) {
  const random = new Random(Number(seed));
  const spaces = languages.map((language) => (writingOf(language).spaced ? ' ' : ''));
  const pairs = documentsOf(languages, random)
    .map((rows) => rows.map((texts) => languages.map((language) => texts[language])))
    .map((rows) => noisyPair(rows, spaces, random))
    .filter(({ a, b }) => a.length > 0 && b.length > 0);
  const gold = pairs.reduce((sum, pair) => sum + pair.gold.length, 0);
  const byText = pairs.flatMap((pair) => judge(pair, alignByText(pair.a, pair.b, languages)));
  const start = performance.now();
  const byModel: typeof byText = [];
  for (const pair of pairs) {
    const [a, b] = [pair.a, pair.b].map((sentences, side) => ({ language: languages[side], sentences }));
    byModel.push(...judge(pair, (await alignSentences(model, a, b)).beads));
  }
  const seconds = share((performance.now() - start) / 1000, pairs.length);
  table[`${languages.join('-')}, text`] = figures(byText, gold);
  table[`${languages.join('-')}, model`] = { ...figures(byModel, gold), 's a document': seconds };
}
console.table(table);
process.exit();

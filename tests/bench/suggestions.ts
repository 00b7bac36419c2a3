// npx tsx tests/bench/suggestions.ts DATA
// Counts the terms of a marked file that are among the first hundred suggestions once its marks are removed.
// Settings are tuned on every third term of en-ja, from the first, and on ja-en.
import type { Row } from '../../src/core/rows/row.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import type { Suggestion } from '../../src/core/suggest/contract.ts';
import { openJobs, readMarkedRows, readTable } from './discovery.ts';

const [data] = process.argv.slice(2);
const TOP = 100;

function readMarked(name: string, target: string): { rows: Row[]; terms: string[] } {
  const marked = readMarkedRows(data, name);
  const terms = marked.flatMap((row) => row.terms.map((mark) => sliceSpan(row.texts[target], mark[target])));
  return { rows: marked.map(({ texts }) => ({ texts, terms: [] })), terms: [...new Set(terms)] };
}

function readRows(name: string): Row[] {
  return readTable(data, name).flatMap((texts) => (texts.en && texts.ja ? [{ texts, terms: [] }] : []));
}

const table = {};

async function measure(name: string, terms: readonly string[], job: () => Promise<Suggestion[]>): Promise<void> {
  const start = performance.now();
  const top = (await job()).slice(0, TOP).map(({ text }) => text);
  const found = (some: readonly string[]): string =>
    `${some.filter((term) => top.includes(term)).length}/${some.length}`;
  const untuned = terms.filter((term) => name.startsWith('en-ja') && !tuned.includes(term));
  table[name] = {
    found: found(terms),
    'of those not tuned on': found(untuned),
    seconds: Number(((performance.now() - start) / 1000).toFixed(1)),
  };
}

const { model, suggest, suggestNewWords } = await openJobs();
const [one, two] = ['en-ja/teach-1', 'en-ja/teach-2'].map((name) => readMarked(name, 'ja'));
const tuned = two.terms.filter((_, i) => i % 3 === 0);
const byModel = (rows: readonly Row[]) => () => suggest(model, { rows, target: 'ja' });
const byCorpus = (rows: readonly Row[], target: string, name: string) => {
  const reference = readRows(name).map(({ texts }) => texts[target]);
  return () => suggestNewWords({ rows, target, reference });
};

await measure('en-ja teach-2, model', two.terms, byModel(two.rows));
await measure('en-ja teach-1, model', one.terms, byModel(one.rows));
await measure(
  'en-ja teach-2 and tatoeba-dev, model',
  two.terms,
  byModel([...readRows('test/tatoeba-dev.tsv'), ...two.rows]),
);
const large = [...readRows('train/tatoeba.tsv.gz').slice(0, 100_000 - two.rows.length), ...two.rows];
await measure('en-ja teach-2 in 100,000 rows, model', two.terms, byModel(large));
await measure('en-ja teach-2, against tatoeba', two.terms, byCorpus(two.rows, 'ja', 'train/tatoeba.tsv.gz'));
const [names, kanji] = ['en', 'ja'].map((target) => readMarked('ja-en/teach-2', target));
await measure(
  'ja-en teach-2, against kyoto',
  names.terms,
  byCorpus(names.rows, 'en', 'train/kyoto-wiki-sample.tsv.gz'),
);
await measure('ja-en teach-2 reversed, model', kanji.terms, byModel(kanji.rows));
console.table(table);
process.exit();

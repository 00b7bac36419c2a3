// npx tsx tests/bench/sources.ts DATA
// Removes the source side of each mark, and counts the marks that get exactly that range back.
import type { Row } from '../../src/core/rows/row.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import { applyEdit } from '../../src/ui/editor/text-edit.ts';
import { openJobs, readMarkedRows } from './discovery.ts';

const [data] = process.argv.slice(2);
const { model, markSources, Preparations, diskCache } = await openJobs();
const preparations = new Preparations(diskCache);

function propose(rows: readonly Row[]): Promise<Row[]> {
  const bare = rows.map(({ texts, terms }) => ({ texts, terms: terms.map(({ ja }) => ({ ja })) }));
  return markSources(model, { rows: bare, target: 'ja' }, preparations);
}

async function oneByOne(rows: readonly Row[]): Promise<Row[]> {
  const proposed: Row[] = [];
  for (const row of rows) proposed.push(...(await propose([row])));
  return proposed;
}

/** In each term's second example, the source says `it` in its place. */
function loosened(rows: readonly Row[]): Row[] {
  return rows.map(({ texts, terms }, index) => {
    if (index % 2 === 0) return { texts, terms };
    const en = applyEdit(texts.en, { span: terms[0].en, text: 'it' });
    return { texts: { ...texts, en }, terms: [{ ja: terms[0].ja }] };
  });
}

const table = {};

async function measure(name: string, rows: readonly Row[], job: typeof propose): Promise<void> {
  const start = performance.now();
  const proposed = await job(rows);
  const sourceOf = ({ texts, terms: [{ en }] }: Row) => en && sliceSpan(texts.en, en);
  const right = rows.filter((row, i) => sourceOf(row) && sourceOf(row) === sourceOf(proposed[i]));
  table[name] = {
    right: `${right.length}/${rows.filter(sourceOf).length}`,
    's a row': Number(((performance.now() - start) / 1000 / rows.length).toFixed(2)),
  };
}

const [everyday, names] = ['en-ja/teach-2', 'ja-en/teach-2'].map((name) => readMarkedRows(data, name));
await measure('en-ja teach-2', everyday, propose);
await measure('en-ja teach-2, each row alone', everyday, oneByOne);
await measure('en-ja teach-2, one example lacks the source', loosened(everyday), propose);
await measure('ja-en teach-2 reversed', names, propose);
await measure('ja-en teach-2 reversed, each row alone', names, oneByOne);
console.table(table);
process.exit();

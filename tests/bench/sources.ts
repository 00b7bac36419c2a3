// npx tsx tests/bench/sources.ts DATA
// Removes the source side of each mark, and counts the marks that get exactly that range back.
import type { Row } from '../../src/core/rows/row.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import { openJobs, readMarkedRows } from './discovery.ts';

const [data] = process.argv.slice(2);
const { model, markSources, Preparations, diskCache } = await openJobs();
const preparations = new Preparations(diskCache);
await preparations.get(model, ['en'], 'ja', []);

function propose(rows: readonly Row[]): Promise<Row[]> {
  const bare = rows.map(({ texts, terms }) => ({ texts, terms: terms.map(({ ja }) => ({ ja })) }));
  return markSources(model, { rows: bare, target: 'ja' }, preparations);
}

async function oneByOne(rows: readonly Row[]): Promise<Row[]> {
  const proposed: Row[] = [];
  for (const row of rows) proposed.push(...(await propose([row])));
  return proposed;
}

const table = {};
for (const name of ['en-ja/teach-2', 'ja-en/teach-2']) {
  const rows = readMarkedRows(data, name);
  for (const [how, job] of Object.entries({ 'both examples': propose, 'each row alone': oneByOne })) {
    const start = performance.now();
    const proposed = await job(rows);
    const sourceOf = ({ texts, terms: [{ en }] }: Row) => en && sliceSpan(texts.en, en);
    const right = rows.filter((row, i) => sourceOf(row) === sourceOf(proposed[i]));
    rows.forEach(
      (row, i) =>
        right.includes(row) ||
        console.log(
          name,
          how,
          i,
          sourceOf(row),
          '≠',
          sourceOf(proposed[i]),
          sliceSpan(row.texts.ja, row.terms[0].ja),
          name[0] === 'e' ? row.texts.en : '',
        ),
    );
    table[`${name}, ${how}`] = {
      right: `${right.length}/${rows.length}`,
      's a row': Number(((performance.now() - start) / 1000 / rows.length).toFixed(2)),
    };
  }
}
console.table(table);
process.exit();

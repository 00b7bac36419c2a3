// Measures guarded teaching through the built command line.
//   npx tsx tests/bench/teaching.ts DATA [CASE...]
// DATA has terms/en-ja and test/tatoeba-test.tsv. The cases are the keys of CASES; all of them by default.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scoreCorpus } from '../../src/core/metrics/score.ts';
import { Random } from '../../src/core/random.ts';
import { sliceSpan } from '../../src/core/rows/spans.ts';
import { measureTerms, percent } from '../../src/core/terms/measures.ts';

const [data, ...wanted] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'yakugo-bench-'));
const env = { ...process.env, YAKUGO_CACHE: join(scratch, 'cache') };
const lines = (text) => text.replace(/\n$/, '').split('\n');
const yakugo = (...args) =>
  execFileSync(process.execPath, ['dist/cli/yakugo.js', ...args], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });
const readRows = (path) => lines(yakugo('convert', join(data, path))).map((line) => JSON.parse(line));
const [one, two, test, nearMiss] = ['teach-1', 'teach-2', 'test', 'near-miss'].map((name) =>
  readRows(`terms/en-ja/${name}.jsonl`),
);
const general = readRows('test/tatoeba-test.tsv');
const targetsOf = (row) => (row.terms ?? []).map((mark) => sliceSpan(row.ja, mark.ja));

let files = 0;
function save(rows) {
  const path = join(scratch, `${files++}.jsonl`);
  writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return path;
}

const using = (model) => (model ? ['--model', model] : []);
const translate = (model, rows, ...flags) =>
  lines(yakugo('translate', '--from', 'en', ...using(model), ...flags, save(rows)));

/** The time is the whole command's, with its start, report and saving. */
function teach(rows, { model = '', seed = 1 } = {}) {
  const [out, start] = [join(scratch, `model-${files}`), performance.now()];
  yakugo('teach', '--seed', String(seed), ...using(model), '--out', out, save(rows));
  return { model: out, seconds: (performance.now() - start) / 1000 };
}

function measure({ model, seconds }, taught = one) {
  const nfkc = (texts) => texts.map((text) => text.normalize('NFKC'));
  const score = (outputs, rows) => scoreCorpus(nfkc(outputs), nfkc(rows.map((row) => row.ja)), 'ja');
  const cases = [...test, ...nearMiss];
  const [ours, raw] = [translate(model, cases), translate(model, cases, '--raw')];
  const [ourTerms, rawTerms] = [ours, raw].map((outputs) =>
    measureTerms(
      cases.map((row, i) => ({ output: outputs[i], expected: targetsOf(row) })),
      taught.flatMap(targetsOf),
      'ja',
    ),
  );
  return {
    recall: percent(ourTerms.recall),
    falseInsertions: percent(ourTerms.falseInsertions),
    otherTerm: percent(ourTerms.otherTerm),
    repeated: percent(ourTerms.repeated),
    termBleu: score(ours.slice(0, test.length), test).bleu,
    generalChrf: score(translate(model, general), general).chrf,
    rawRecall: percent(rawTerms.recall),
    rawFalseInsertions: percent(rawTerms.falseInsertions),
    seconds,
  };
}

/** Glossary entries for made-up names and nouns, with their katakana. */
function inventedTerms(count) {
  const syllables = Object.entries({
    ka: 'カ',
    zu: 'ズ',
    ri: 'リ',
    mo: 'モ',
    pe: 'ペ',
    lun: 'ルン',
    dor: 'ドール',
    vi: 'ヴィ',
    ga: 'ガ',
    tes: 'テス',
    no: 'ノ',
    bi: 'ビ',
  });
  const random = new Random(1);
  const terms = new Map();
  while (terms.size < count) {
    const parts = Array.from({ length: 3 }, () => random.pick(syllables));
    const word = parts.map(([latin]) => latin).join('');
    terms.set(
      parts.map(([, kana]) => kana).join(''),
      random.next() < 0.5 ? word : word[0].toUpperCase() + word.slice(1),
    );
  }
  return Array.from(terms, ([ja, en]) => ({ en, ja, terms: [{ en: [0, en.length], ja: [0, ja.length] }] }));
}

const CASES = {
  untuned: () => measure({ model: '', seconds: 0 }),
  'seed-1': () => measure(teach(one)),
  'seed-2': () => measure(teach(one, { seed: 2 })),
  'seed-3': () => measure(teach(one, { seed: 3 })),
  'target-only': () => measure(teach(two.map((row) => ({ ...row, terms: row.terms.map(({ ja }) => ({ ja })) })))),
  'five-batches'() {
    let run = { model: '', seconds: 0 };
    for (let batch = 0; batch < 5; batch++) {
      const next = teach(one.slice(9 * batch, 9 * batch + 9), run);
      run = { model: next.model, seconds: run.seconds + next.seconds };
    }
    return measure(run);
  },
  removal() {
    const { model } = teach(one.slice(0, 3));
    const [removed] = targetsOf(one[1]);
    const out = join(scratch, 'removed');
    yakugo('forget', '--model', model, '--out', out, removed);
    const rows = test.filter((row) => targetsOf(row).includes(removed));
    const [before, after] = [translate('', rows), translate(out, rows)];
    return { sentences: rows.length, restored: after.filter((text, i) => text === before[i]).length };
  },
  '500-terms'() {
    const rows = [...one, ...inventedTerms(500 - one.length)];
    return measure(teach(rows), rows);
  },
};

const show = (name, result) =>
  console.log(
    name,
    JSON.stringify(result, (_, value) => value.toFixed?.(2) ?? value),
  );
try {
  const [cold, warm] = [teach(one.slice(0, 1)), teach(one.slice(0, 1))];
  show('one-term', { seconds: warm.seconds, preparation: cold.seconds - warm.seconds });
  for (const name of wanted.length > 0 ? wanted : Object.keys(CASES)) show(name, CASES[name]());
} finally {
  rmSync(scratch, { recursive: true });
}

// Translation, beside Transformers.js, Transformers and CTranslate2.
import { availableParallelism } from 'node:os';
import { scoreCorpus } from '../../../src/core/metrics/score.ts';
import { batchesOf } from '../../../src/engine/batches.ts';
import { idsOf } from '../../../src/jobs/model.ts';
import { inChromium, inNode, inPython } from './hosts.ts';
import { modelNamed, needPython, prepareTransformersJs, readData } from './inputs.ts';

/** No sentence here needs more, and a loop should not decide a peer's time. */
const MAX_TOKENS = 40;

async function setUp(data, name, count) {
  const { folder, model } = await modelNamed(name);
  const rows = (await readData(data, 'test/tatoeba-dev.tsv')).slice(0, count);
  const sources = rows.map(({ texts }) => idsOf(model.prompt({ en: texts.en }, 'ja')));
  const { eosId, padId } = model.config;
  const textOf = (ids) => {
    const written = ids.includes(eosId) ? ids.slice(0, ids.indexOf(eosId)) : ids;
    return model.tokenizer.target.decode(written.filter((id) => id !== padId));
  };
  const references = rows.map(({ texts }) => texts.ja.normalize('NFKC'));
  return {
    job: { model: name, folder, pad: padId, maxTokens: MAX_TOKENS },
    sources,
    batches: batchesOf(sources, () => 1, 32),
    chrf: ({ outputs }) => scoreCorpus(outputs.map(textOf), references, 'ja').chrf.toFixed(2),
    check: (ours, theirs, peer) => {
      const same = ours.outputs.filter((ids, i) => textOf(ids) === textOf(theirs.outputs[i])).length;
      if (same < 0.95 * count) throw new Error(`Only ${same} of ${count} translations are the same in ${peer}.`);
    },
  };
}

function row(job, ours, peer, theirs, note) {
  return { job, unit: 'ms', ours: 1000 * ours.seconds, peer, theirs: 1000 * theirs.seconds, note };
}

async function greedy(data, name, singles, count) {
  const { job: shared, sources, batches, chrf, check } = await setUp(data, name, count);
  prepareTransformersJs(name);
  const job = { ...shared, beam: 1, sets: [sources.slice(0, singles).map((ids) => [ids]), batches] };
  const ours = await inChromium('translate', job);
  const [exact] = inNode('translate', { ...job, sets: [batches], exact: true });
  const tried = [];
  for (const dtype of ['fp32', 'q8']) {
    for (const threads of [1, availableParallelism()]) {
      const sets = await inChromium('transformersJs', { ...job, dtype, threads });
      tried.push({ peer: `Transformers.js, ${dtype}, ${threads} threads`, sets });
    }
  }
  check(ours[1], tried[0].sets[1], tried[0].peer);
  return ['one sentence', '32 sentences'].map((size, i) => {
    const [{ peer, sets }] = tried.toSorted((a, b) => a.sets[i].seconds - b.sets[i].seconds);
    const note = `chrF ${chrf(ours[1])}, in float32 ${chrf(exact)}, peer ${chrf(sets[1])}`;
    return row(`Greedy, ${name}, ${size}`, ours[i], peer, sets[i], note);
  });
}

async function beam(data, name, count) {
  needPython();
  const { job: shared, batches, chrf, check } = await setUp(data, name, count);
  const job = { ...shared, beam: 5, batches };
  const [ours] = inNode('translate', { ...job, sets: [batches] });
  const peers = {
    Transformers: inPython('transformers', job),
    'CTranslate2, float32': inPython('ctranslate', { ...job, type: 'float32' }),
    'CTranslate2, int8': inPython('ctranslate', { ...job, type: 'int8' }),
  };
  check(ours, peers.Transformers, 'Transformers');
  return Object.entries(peers).map(([peer, theirs]) =>
    row(`Beam 5, ${name}, 32 sentences`, ours, peer, theirs, `chrF ${chrf(ours)}, peer ${chrf(theirs)}`),
  );
}

export const TRANSLATION = {
  greedy: (data) => greedy(data, 'built-in', 64, 256),
  'greedy-big': (data) => greedy(data, 'big', 12, 32),
  beam: (data) => beam(data, 'built-in', 128),
  'beam-big': (data) => beam(data, 'big', 32),
};

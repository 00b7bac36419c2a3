// What the command line does not print, for the Python checks: `probe.js MODEL` reads a request as JSON and answers it.
import { writeFile } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import { tidy } from '@tensorflow/tfjs-core';
import { openModel } from '../../src/cli/engine.ts';
import { readRowFiles } from '../../src/cli/row-files.ts';
import { take } from '../../src/engine/read.ts';
import { Trainer } from '../../src/engine/training/trainer.ts';
import { idsOf } from '../../src/jobs/model.ts';
import { makeExamples } from '../../src/jobs/teach/fine-tune.ts';

const model = await openModel({ model: process.argv[2], device: 'cpu' });
const { network, tokenizer, profile } = model;

/** The ids of every pair, and in a file the logits of the first few. */
async function forward({ pairs, scored, logitsPath }) {
  const sources = pairs.map(([text]) => idsOf(model.prompt({ [profile.sources[0]]: text }, profile.targets[0])));
  const targets = pairs.map(([, text]) => idsOf([...tokenizer.target.encode(text), tokenizer.eos]));
  const states = () => network.force(sources.slice(0, scored), targets.slice(0, scored));
  await writeFile(logitsPath, await take(tidy(() => network.ops.linear(states(), network.output))));
  return { sources, targets };
}

/** Of all the examples as one batch, without dropout. */
async function firstLoss({ rowsPath, method }) {
  const { examples } = makeExamples(model, { rows: await readRowFiles([rowsPath]), method });
  return new Trainer(network, { dropout: 0, smoothing: 0.1, seed: 1 }).gather(examples);
}

function pieces({ texts }) {
  return texts.map((text) => tokenizer.source.spm.encode(text).map(({ piece }) => piece));
}

const request = await json(process.stdin);
console.log(JSON.stringify(await { forward, firstLoss, pieces }[request.job](request)));

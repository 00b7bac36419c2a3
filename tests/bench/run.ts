// `npm run bench -- [--data FOLDER] [COMPARISON...]` measures ours and each peer one after another, checks that they
// computed the same, and prints how many times better ours is. docs/performance.md says how to install the peers.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { buildMeasurements } from './speed/hosts.ts';
import { Missing } from './speed/inputs.ts';
import { TRAINING } from './speed/training.ts';
import { TRANSLATION } from './speed/translation.ts';

const COMPARISONS = { ...TRAINING, ...TRANSLATION };
const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in COMPARISONS));
if (unknown) throw new Error(`${unknown} is none of ${Object.keys(COMPARISONS).join(', ')}.`);

await buildMeasurements();
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log('| Job | Ours | Peer | Its figure | Ratio | Note |\n|---|--:|---|--:|--:|---|');
const shown = (value, unit) => `${value.toFixed(value < 100 && unit !== 'dispatches' ? 1 : 0)} ${unit}`;
for (const name of positionals.length > 0 ? positionals : Object.keys(COMPARISONS)) {
  try {
    for (const { job, unit, ours, peer, theirs, note = '' } of await COMPARISONS[name](values.data)) {
      const ratio = unit.endsWith('/s') ? ours / theirs : theirs / ours;
      console.log(
        `| ${[job, shown(ours, unit), peer, shown(theirs, unit), `${ratio.toFixed(2)}×`, note].join(' | ')} |`,
      );
    }
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    console.log(`| ${name} | | | | | Not measured: ${error.message} |`);
  }
}

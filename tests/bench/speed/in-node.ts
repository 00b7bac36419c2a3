// Takes the measurement that the arguments name, with its job in a file, and prints the result as JSON.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openDevice } from '../../../src/cli/engine.ts';
import { readModelFolder } from '../../../src/cli/model-folders.ts';
import { measurements } from './measurements.ts';

const [name, file] = process.argv.slice(2);
const all = measurements({ openDevice, readModel: (model) => readModelFolder(join(dirname(file), model)) });
const result = await all[name](JSON.parse(readFileSync(file, 'utf8')));
process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit());

import { MODEL_FILES } from '../../../src/core/model/folder.ts';
import { chooseDevice } from '../../../src/jobs/device.ts';
import { threads } from '../../../workers/threads.ts';
import { transformersJs } from '../peers/transformers-js.ts';
import { measurements } from './measurements.ts';

async function readModel(model) {
  const folder = new Map();
  for (const name of MODEL_FILES) {
    const response = await fetch(`/models/${model}/${name}`);
    if (response.ok) folder.set(name, await response.bytes());
  }
  return folder;
}

const all = { ...measurements({ openDevice: (choice) => chooseDevice(threads, choice), readModel }), transformersJs };

addEventListener('message', ({ data: { name, job } }) => {
  all[name](job).then(
    (result) => postMessage({ result }),
    (error) => postMessage({ error: error.stack ?? String(error) }),
  );
});

// A run's own records. Only a run writes them, whole or not at all, so they are read without a schema.
import * as v from 'valibot';
import { parseJson } from '../model/folder.ts';
import { PAGE_RUN, type RunStore } from './contract.ts';

export async function readStored<Value>(store: Pick<RunStore, 'read'>, name: string): Promise<Value | undefined> {
  const bytes = await store.read(name);
  return bytes && (parseJson(bytes, v.unknown(), `The checkpoint's ${name}`) as Value);
}

export function writeStored(store: RunStore, name: string, value: unknown): Promise<void> {
  return store.write(name, new TextEncoder().encode(JSON.stringify(value)));
}

export async function discardPageRun(store: RunStore): Promise<void> {
  await store.remove(PAGE_RUN.request);
  await store.remove(`${PAGE_RUN.part}.`);
}

import { readdirSync, readFileSync } from 'node:fs';
import type { ModelFolder } from '../../../src/core/model/folder.ts';

const FIXTURES = new URL('../../fixtures/', import.meta.url);
const STARTER = new URL('../../../public/models/starter/', import.meta.url);

export function fixture(path: string): Uint8Array {
  return readFileSync(new URL(path, FIXTURES));
}

export function jsonFixture<T>(path: string): T {
  return JSON.parse(readFileSync(new URL(path, FIXTURES), 'utf8')) as T;
}

function withoutWeights(directory: URL): ModelFolder {
  const names = readdirSync(directory).filter((name) => name !== 'model.safetensors');
  return new Map(names.map((name) => [name, readFileSync(new URL(name, directory))]));
}

export const starterFolder = withoutWeights(STARTER);
export const tinyFolder = withoutWeights(new URL('tiny-marian/', FIXTURES));

import { expect, test } from 'vitest';
import { readModelFolder } from '../../../src/cli/model-folders.ts';
import { readProfile } from '../../../src/core/model/profile.ts';
import { BUILT_IN_PATH, BUILT_IN_SOURCES } from '../../../src/storage/built-in.ts';

test('the languages that are offered before the built-in model loads are its own', async () => {
  expect(readProfile(await readModelFolder(`public/${BUILT_IN_PATH}`)).sources).toEqual(BUILT_IN_SOURCES);
});

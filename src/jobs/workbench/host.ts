import type { Downloads } from '../../core/model/contract.ts';
import type { Runs } from '../../core/training/contract.ts';
import type { Cache } from '../cache.ts';
import type { ModelLibrary } from './library.ts';
import type { OpenModels } from './open-models.ts';

export interface Host {
  readonly models: OpenModels;
  readonly library: ModelLibrary;
  readonly cache: Cache;
  readonly downloads: Downloads;
  readonly runs: Runs;
}

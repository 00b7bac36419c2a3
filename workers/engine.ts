import { expose } from 'comlink';
import { createWorkbench } from '../src/jobs/workbench/workbench.ts';
import { browserCache } from '../src/storage/cache.ts';
import { browserDownloads } from '../src/storage/downloads.ts';
import { createModelLibrary } from '../src/storage/model-library.ts';
import { browserRuns } from '../src/storage/runs.ts';
import { createEndpoint } from './endpoint.ts';
import { threads } from './threads.ts';

// This script is one folder below the site's root, both in the sources (workers/) and in a build (assets/).
const library = createModelLibrary(new URL('..', location.href));

expose(
  createEndpoint(
    createWorkbench({ library, threads, cache: browserCache, downloads: browserDownloads, runs: browserRuns }),
  ),
);

// The jobs that alignment.ts, suggestions.ts and sources.ts measure. They need the kernels, so they are built first.
export { diskCache } from '../../src/cli/cache.ts';
export { openModel } from '../../src/cli/engine.ts';
export { alignSentences } from '../../src/jobs/align/align-articles.ts';
export { suggestNewWords } from '../../src/jobs/suggest/new-words.ts';
export { suggest } from '../../src/jobs/suggest/suggest.ts';
export { markSources } from '../../src/jobs/teach/infer-sources.ts';
export { Preparations } from '../../src/jobs/teach/preparations.ts';

// The jobs that alignment.ts and suggestions.ts measure. They need the kernels, so they are built before they are run.
export { openModel } from '../../src/cli/engine.ts';
export { alignSentences } from '../../src/jobs/align/align-articles.ts';
export { suggestNewWords } from '../../src/jobs/suggest/new-words.ts';
export { suggest } from '../../src/jobs/suggest/suggest.ts';

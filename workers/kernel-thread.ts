import { serveKernels, type ThreadSetup } from '../src/jobs/threads.ts';

addEventListener('message', ({ data }: MessageEvent<ThreadSetup>) => serveKernels(data, () => postMessage('ready')), {
  once: true,
});

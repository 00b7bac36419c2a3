import { expose } from 'comlink';
import { fileJobs } from '../src/jobs/files.ts';
import { readLog, writeLog } from '../src/storage/corpus-log.ts';
import { createEndpoint } from './endpoint.ts';

const jobs = fileJobs({
  read: (corpusId, visit) => readLog(corpusId, 0, ({ piece }) => visit(piece)),
  append: writeLog,
});

expose(createEndpoint(jobs));

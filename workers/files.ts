import { expose } from 'comlink';
import { fileJobs } from '../src/jobs/files.ts';
import { projectJobs } from '../src/jobs/project.ts';
import { BUILT_IN_ID } from '../src/storage/built-in.ts';
import { readLog, writeLog } from '../src/storage/corpus-log.ts';
import { browserProject } from '../src/storage/project.ts';
import { createEndpoint } from './endpoint.ts';

const jobs = fileJobs({
  read: (corpusId, visit) => readLog(corpusId, 0, ({ piece }) => visit(piece)),
  append: writeLog,
});

expose(createEndpoint({ ...jobs, ...projectJobs(browserProject, BUILT_IN_ID) }));

import { expose } from 'comlink';
import { fileJobs } from '../src/jobs/files.ts';
import { createEndpoint } from './endpoint.ts';

expose(createEndpoint(fileJobs));

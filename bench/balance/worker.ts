import { work, type Job } from './jobs';

process.on('message', (job: Job) => process.send!(work(job)));

// The solver's thread. A job that throws brings it down, and the main thread starts another.
import { parentPort, workerData } from 'node:worker_threads';
import { JobRunner } from './jobs';
import { HAS_LOADED, MUST_STOP, type Job } from './protocol';

const runner = new JobRunner();
const flags = workerData as Int32Array;
const shouldStop = () => Atomics.load(flags, MUST_STOP) === 1;

parentPort!.on('message', (job: Job) => {
  parentPort!.postMessage(shouldStop() ? null : runner.run(job, shouldStop));
});
Atomics.store(flags, HAS_LOADED, 1);

import { EventEmitter } from 'node:events';
import { JobRunner } from '../../src-main/services/solver/jobs';
import { MUST_STOP } from '../../src-main/services/solver/protocol';

/** The real solver on this thread, limited by work and not by time, so that a run repeats. */
export function startWorker({ workerData: flags }) {
  let timer;
  const runner = new JobRunner();
  const worker = new EventEmitter();
  function postMessage(job) {
    if (job.kind === 'grade') {
      // The hunt for winnable deals would never rest, so it only waits to be stopped.
      const wait = () => (flags[MUST_STOP] ? worker.emit('message', null) : postMessage(job));
      timer = setTimeout(wait);
      return;
    }
    let polls = 0;
    const shouldStop = () => ++polls > 12;
    queueMicrotask(() => worker.emit('message', runner.run({ ...job, ms: 1e9 }, shouldStop)));
  }
  return Object.assign(worker, { postMessage, terminate: async () => clearTimeout(timer) });
}

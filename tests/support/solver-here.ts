import { EventEmitter } from 'node:events';
import { runJob } from '../../src-main/services/solver/jobs';
import { MUST_STOP } from '../../src-main/services/solver/protocol';

/** The real solver on this thread, limited by work and not by time, so that a run repeats. */
export function startWorker({ workerData: flags }) {
  let timer;
  const worker = new EventEmitter();
  function postMessage(job) {
    if (job.kind === 'grade') {
      // The hunt for winnable deals would never rest, so it only waits to be stopped.
      const wait = () => (flags[MUST_STOP] ? worker.emit('message', null) : postMessage(job));
      timer = setTimeout(wait);
      return;
    }
    let polls = 0;
    queueMicrotask(() =>
      worker.emit(
        'message',
        runJob({ ...job, ms: 1e9 }, () => ++polls > 12),
      ),
    );
  }
  return Object.assign(worker, { postMessage, terminate: async () => clearTimeout(timer) });
}

import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Commit, Outcome, Writer } from './commit';
import { codeOf } from './data-folder';

/** Hands commits to a `FolderWriter` on a worker thread, which is started again if it fails. */
export class WriterThread implements Writer {
  private worker: Worker | undefined;

  constructor(private readonly startWorker: () => Worker) {
    // It takes a while to start, which the first move must not wait for.
    this.worker = this.start();
    this.worker.unref();
  }

  async commit(commit: Commit): Promise<Outcome> {
    try {
      const worker = (this.worker ??= this.start());
      worker.ref();
      worker.postMessage(commit);
      const [outcome] = (await once(worker, 'message')) as [Outcome];
      worker.unref();
      return outcome;
    } catch (error) {
      const refused = new Map(commit.entries.map(({ name }) => [name, codeOf(error)]));
      return { surprises: new Map(), refused, listings: new Map(), identity: codeOf(error) };
    }
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    return this.startWorker().on('error', (error) => {
      console.error(error);
      this.worker = undefined;
    });
  }
}

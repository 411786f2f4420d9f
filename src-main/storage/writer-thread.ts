import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Commit, Outcome, Writer } from './commit';
import { codeOf } from './data-folder';

/** The thread is slow to start: it waits for the first cards, and is ready for the first move. */
const START_DELAY_MS = 800;

/** Hands commits to a `FolderWriter` on a worker thread, which is started again if it fails. */
export class WriterThread implements Writer {
  /** How long the last commit that changed a file took. */
  lastCommitMs = 0;
  private worker: Worker | undefined;
  private readonly startingSoon: NodeJS.Timeout;

  constructor(private readonly startWorker: () => Worker) {
    this.startingSoon = setTimeout(() => (this.worker ??= this.start()), START_DELAY_MS).unref();
  }

  async commit(commit: Commit): Promise<Outcome> {
    try {
      const worker = (this.worker ??= this.start());
      const startedAt = performance.now();
      worker.ref();
      worker.postMessage(commit);
      const [outcome] = (await once(worker, 'message')) as [Outcome];
      worker.unref();
      if (commit.entries.some(({ change }) => change)) {
        this.lastCommitMs = performance.now() - startedAt;
      }
      return outcome;
    } catch (error) {
      const refused = new Map(commit.entries.map(({ name }) => [name, codeOf(error)]));
      return { surprises: new Map(), refused, listings: new Map(), identity: codeOf(error) };
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.startingSoon);
    await this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = this.startWorker().on('error', (error) => {
      console.error(error);
      this.worker = undefined;
    });
    worker.unref();
    return worker;
  }
}

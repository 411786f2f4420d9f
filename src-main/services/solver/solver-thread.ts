import type { Worker } from 'node:worker_threads';
import { message } from '#shared/messages/message';
import type { Host } from '../services';
import { ThreadFailure } from './failure';
import { HAS_LOADED, MUST_STOP, type AnswerTo, type Job } from './protocol';

/** Most urgent first. A job gives way at once to a more urgent one, and starts again after it. */
const URGENCIES = ['hint', 'asked', 'outlook', 'reserve'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** With the search's own tables, which lie outside the heap, the thread stays under 256 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 112, maxYoungGenerationSizeMb: 16 };
/**
 * A job that has not stopped this long after being told to is ended with its thread. A hint or a
 * step of a review never stops early, but it is done sooner than a new thread could catch up.
 */
const GRACE_MS = {
  hint: 1000,
  otherHints: 1000,
  solve: 150,
  grade: 150,
  decide: 150,
  review: 1500,
  try: 1500,
  blame: 1500,
};
/** An idle thread is ended after this long, which gives its memory back. */
const IDLE_MS = 120_000;
const TRIES = 2;

interface Task {
  job: Job;
  rank: number;
  signal: AbortSignal;
  triesLeft: number;
  resolve(answer: unknown): void;
  reject(reason: unknown): void;
}

interface Thread {
  worker: Worker;
  /** Shared with the worker, which hears no message while it searches. */
  flags: Int32Array;
}

/** Runs the solver's jobs one at a time, on a thread that exists only while it is wanted. */
export class SolverThread {
  private thread: Thread | undefined;
  private running: Task | undefined;
  private waiting: Task[] = [];
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly startWorker: Host['startWorker']) {}

  /** Rejects as soon as `signal` is aborted, or if the job brings down two threads running. */
  run<Given extends Job>(job: Given, urgency: Urgency, signal: AbortSignal) {
    let cancel: () => void;
    return new Promise<AnswerTo<Given>>((resolve, reject) => {
      signal.throwIfAborted();
      if (this.isClosed) throw closedError();
      cancel = () => {
        reject(signal.reason);
        this.schedule();
      };
      signal.addEventListener('abort', cancel);
      const rank = URGENCIES.indexOf(urgency);
      this.waiting.push({ job, rank, signal, triesLeft: TRIES, resolve, reject });
      this.schedule();
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const task of [this.running, ...this.waiting]) task?.reject(closedError());
    this.running = undefined;
    this.waiting = [];
    await this.endThread();
  }

  private schedule(): void {
    this.waiting = this.waiting
      .filter(({ signal }) => !signal.aborted)
      .sort((one, other) => one.rank - other.rank);
    const { running, thread } = this;
    const next = this.waiting.at(0);
    if (running && thread) {
      if (running.signal.aborted || (next && next.rank < running.rank))
        this.interrupt(thread, GRACE_MS[running.job.kind]);
    } else if (next) this.begin(this.waiting.shift()!);
    else if (thread) this.after(IDLE_MS, () => void this.endThread());
  }

  private begin(task: Task): void {
    clearTimeout(this.timer);
    this.running = task;
    try {
      const { worker, flags } = (this.thread ??= this.startThread());
      Atomics.store(flags, MUST_STOP, 0);
      worker.postMessage(task.job);
    } catch (error) {
      this.crash(error);
    }
  }

  private startThread(): Thread {
    const flags = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
    const worker = this.startWorker({ workerData: flags, resourceLimits: HEAP_LIMITS });
    const thread = { worker, flags };
    const isCurrent = () => this.thread === thread;
    worker.on('message', (answer) => isCurrent() && this.hear(thread, answer));
    worker.on('error', (error) => isCurrent() && this.crash(error));
    worker.on('exit', () => isCurrent() && this.crash(endedError()));
    return thread;
  }

  private interrupt({ flags }: Thread, graceMs: number): void {
    if (Atomics.exchange(flags, MUST_STOP, 1) === 1) return;
    const wait = () => {
      // A thread that is still loading is not stuck, and another would be no quicker.
      const hadLoaded = Atomics.load(flags, HAS_LOADED) === 1;
      this.after(graceMs, () => {
        if (!hadLoaded) return wait();
        void this.endThread();
        this.release(true);
      });
    };
    wait();
  }

  private hear({ flags }: Thread, answer: unknown): void {
    const wasCutShort = Atomics.load(flags, MUST_STOP) === 1;
    if (!wasCutShort) this.running?.resolve(answer);
    this.release(wasCutShort);
  }

  private crash(error: unknown): void {
    void this.endThread();
    const mayRetry = this.running !== undefined && --this.running.triesLeft > 0;
    if (!mayRetry) this.running?.reject(error);
    this.release(mayRetry);
  }

  private release(runAgain: boolean): void {
    if (runAgain && this.running) this.waiting.unshift(this.running);
    this.running = undefined;
    this.schedule();
  }

  private async endThread(): Promise<void> {
    clearTimeout(this.timer);
    const { thread } = this;
    this.thread = undefined;
    await thread?.worker.terminate();
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms).unref();
  }
}

const closedError = () => new ThreadFailure(message('solver-closing'));
const endedError = () => new ThreadFailure(message('solver-thread-ended'));

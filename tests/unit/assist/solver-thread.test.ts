import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '#shared/messages/english';
import { SolverThread } from '../../../src-main/services/solver/solver-thread';

/** Does as each job says. `shared[0]` counts the starts of a job, and `shared[1]` lets it end. */
const SCRIPT = `
  const { parentPort, workerData: flags } = require('node:worker_threads');
  parentPort.on('message', ({ does, shared }) => {
    const starts = Atomics.add(shared, 0, 1);
    if (does === 'throw' || (does === 'throw once' && starts === 0)) throw new Error('Bang');
    if (does === 'exit') process.exit(1);
    if (does === 'hoard') for (const kept = []; ; ) kept.push(new Array(100000).fill(0.5));
    while (does === 'hang') Atomics.wait(shared, 1, 0, 5);
    while (does === 'search' && !Atomics.load(flags, 0) && !Atomics.load(shared, 1)) {
      Atomics.wait(shared, 1, 0, 1);
    }
    parentPort.postMessage(Atomics.load(flags, 0) ? 'cut short' : does);
  });
  Atomics.store(flags, 1, 1);
`;

function openThread() {
  const workers = [];
  const thread = new SolverThread((options) => {
    workers.push(new Worker(SCRIPT, { ...options, eval: true }));
    return workers.at(-1);
  });
  onTestFinished(() => thread.close());
  function run(does, urgency = 'asked') {
    const shared = new Int32Array(new SharedArrayBuffer(8));
    const controller = new AbortController();
    const answer = thread.run({ kind: 'solve', does, shared }, urgency, controller.signal);
    return {
      outcome: answer.catch((error) => `failed: ${english.format(error.text ?? error.message)}`),
      starts: () => Atomics.load(shared, 0),
      begun: () => vi.waitUntil(() => Atomics.load(shared, 0), { timeout: 30_000, interval: 5 }),
      finish: () => Atomics.store(shared, 1, 1),
      cancel: () => controller.abort(new Error('Cancelled')),
    };
  }
  return { thread, workers, run };
}

test('there is no thread until there is a job, and one thread serves them all', async () => {
  const { workers, run } = openThread();
  expect(workers).toHaveLength(0);
  expect(await Promise.all([run('one').outcome, run('two').outcome])).toEqual(['one', 'two']);
  expect(workers).toHaveLength(1);
});

test('a hint overtakes background work, which then starts again and is answered whole', async () => {
  const { run } = openThread();
  const background = run('search', 'reserve');
  await background.begun();
  expect(await run('hint', 'hint').outcome).toBe('hint');
  background.finish();
  expect(await background.outcome).toBe('search');
  expect(background.starts()).toBe(2);
});

test('a cancelled job is dropped, whether it is running or waiting', async () => {
  const { run } = openThread();
  const [running, waiting, next] = [run('search'), run('search'), run('next')];
  await running.begun();
  waiting.cancel();
  running.cancel();
  expect(await running.outcome).toBe('failed: Cancelled');
  expect(await next.outcome).toBe('next');
  expect([running.starts(), waiting.starts()]).toEqual([1, 0]);
});

test('a job that will not stop is ended with its thread', async () => {
  const { workers, run } = openThread();
  const hung = run('hang');
  await hung.begun();
  const ended = once(workers[0], 'exit');
  hung.cancel();
  expect(await run('next').outcome).toBe('next');
  await ended;
});

test('a job whose thread crashes is tried once more', async () => {
  expect(await openThread().run('throw once').outcome).toBe('throw once');
});

test.each([
  ['throw', /Bang/],
  ['exit', /thread ended/],
  ['hoard', /memory limit/],
])('a job that always fails by %s costs only itself', async (does, cause) => {
  const { run } = openThread();
  const [bad, next] = [run(does), run('next')];
  expect(await bad.outcome).toMatch(cause);
  expect(await next.outcome).toBe('next');
});

test('an idle thread is ended, and another starts when it is wanted', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { workers, run } = openThread();
  await run('one').outcome;
  vi.advanceTimersByTime(120_000);
  await once(workers[0], 'exit');
  expect(await run('two').outcome).toBe('two');
});

test('closing ends the thread in the middle of a job, and starts no other', async () => {
  const { thread, workers, run } = openThread();
  const hung = run('hang');
  await hung.begun();
  await thread.close();
  expect([await hung.outcome, await run('late').outcome]).toEqual([
    'failed: Baize is closing.',
    'failed: Baize is closing.',
  ]);
  expect(workers.map(({ threadId }) => threadId)).toEqual([-1]);
});

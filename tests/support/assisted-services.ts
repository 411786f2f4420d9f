import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { vi } from 'vitest';
import { ROOT } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { startServices } from './services';

export function store(folder, name, content) {
  const path = join(folder, `${name}.json`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify({ version: 1, content }));
}

export const stored = (folder, name) =>
  JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')).content;

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 5 });

const builtWorker = (options) => new Worker(join(ROOT, 'out/worker/solver.cjs'), options);

/** The services with the built solver, as a page that has just opened finds them. */
export async function openAssisted(options) {
  const { game, deal, settings = {}, folder = scratchFolder(), start = builtWorker } = options;
  const workers = [];
  const jobs = [];
  function startWorker(workerOptions) {
    const worker = start(workerOptions);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (job) => post(jobs[jobs.push(job) - 1]);
    workers.push(worker);
    return worker;
  }
  const app = startServices({ folder, host: { startWorker } });
  await app.call('changeSettings', settings);
  app.services.launch({ game, deal });
  await app.call('open');
  await app.call('assistance');
  if (settings.showOutlook) await app.call('allowOutlook');

  /** Waits for what the page would hear of the latest change, until `isFinal` is content. */
  async function heard(part, isFinal) {
    await new Promise(setImmediate);
    const latest = () => app.events.findLast(({ name }) => name === 'assistance')?.payload[part];
    await until(() => latest() && isFinal(latest()));
    return latest();
  }
  return {
    ...app,
    workers,
    jobs,
    outlook: () => heard('outlook', (outlook) => outlook !== 'checking'),
    proof: (isFinal = (proof) => proof.verdict !== 'checking') => heard('proof', isFinal),
  };
}

/** One pass through the stock, which can be won until the fourth draw buries a card. */
export const LOST_BY_FOURTH_DRAW = { game: 'klondike-vegas', deal: 37 };
export const UNWINNABLE = { game: 'klondike-vegas', deal: 2 };
/** No card of the tableau or the stock can be played. */
export const DEAD_STOCK = { game: 'klondike-draw-3', deal: 31 };

export const brokenWorker = () => new Worker('throw new Error("No solver")', { eval: true });

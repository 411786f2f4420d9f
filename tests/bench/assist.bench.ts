// What the solver's thread costs the player: in a move's wait, in memory, and at rest.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { unwrap } from '#shared/result';
import { createServices } from '../../src-main/services/create-services';
import { LanguageInUse } from '../../src-main/services/language';
import { memoryStorage } from '../support/memory-storage';
import { printTimes } from '../support/figures';
import { ROOT, startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

const MOVES = 200;
const HINTS = 40;
const GAP_MS = 30;
const MOST_MEGABYTES = 256;
/** Games whose searches run until their time is up, with one deck and with two. */
const HARD_GAMES = [
  'spider',
  'forty-thieves',
  'double-klondike-deep',
  'klondike-vegas',
  'montana',
  'golf',
];

/** If `call` gives a function, that is run before the next call, off the clock. */
async function timed(count: number, call: (index: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) {
    const startedAt = performance.now();
    const sequel = await call(index);
    times.push(performance.now() - startedAt);
    if (typeof sequel === 'function') await sequel();
    await sleep(GAP_MS);
  }
  return times;
}

/** From a call on the real host's bridge to its answer, in a game where the search never rests. */
async function measureWaits(): Promise<void> {
  const flags = ['--game', 'double-klondike-deep', '--deal', '1'];
  const host = await startHost(scratchFolder(), { flags });
  const bridge = connectBridge(host.address);
  await bridge.call('open');
  await bridge.call('assistance');
  const move = async (index: number) =>
    unwrap(await (index % 2 ? bridge.call('undo') : bridge.call('play', { move: 's' })));
  async function hint() {
    const answer = unwrap(await bridge.call('hint'));
    const move = answer.kind === 'move' && answer.move;
    return () => (move ? bridge.call('play', { move }) : bridge.call('newDeal', {}));
  }

  printTimes('A move, solver idle', await timed(MOVES, move), { at: 95, ms: 25 });
  console.log(
    `The first hint, which starts the thread: ${(await timed(1, hint))[0].toFixed(0)} ms.`,
  );
  printTimes('A hint, solver idle', await timed(HINTS, hint), { at: 95, ms: 300 });
  await bridge.call('changeSettings', { deals: 'easy', showOutlook: true });
  await bridge.call('restart');
  printTimes('A move, solver searching', await timed(MOVES, move), { at: 95, ms: 25 });
  printTimes('A hint, solver searching', await timed(HINTS, hint), { at: 95, ms: 300 });
  const deal = async () => unwrap(await bridge.call('newDeal', {}));
  printTimes('A new deal, solver searching', await timed(HINTS, deal), { at: 95, ms: 50 });
  bridge.close();
  await host.stop();
}

/** The services run in this process, since only its own memory can be read on every system. */
async function measureMemory(): Promise<void> {
  const services = createServices({
    words: new LanguageInUse(),
    openStorage: () => memoryStorage(),
    emit: () => {},
    now: Date.now,
    startWorker: (options) => new Worker(join(ROOT, 'out/worker/solver.cjs'), options),
  });
  const before = process.memoryUsage.rss();
  for (const game of HARD_GAMES) {
    unwrap(services.launch({ game, deal: 1 }));
    unwrap(await services.dispatch('findSolution', undefined));
  }
  const added = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  console.log(
    `Most memory added by the longest searches of ${HARD_GAMES.length} games: ${added.toFixed(0)} MB. ` +
      `Target: ${MOST_MEGABYTES} MB, ${added <= MOST_MEGABYTES ? 'met' : 'MISSED'}.`,
  );

  await sleep(1000);
  const atRest = process.cpuUsage();
  await sleep(3000);
  const { user, system } = process.cpuUsage(atRest);
  console.log(`At rest afterwards: ${((user + system) / 30_000).toFixed(2)}% of a core.`);
  await services.close();
}

await measureWaits();
await measureMemory();

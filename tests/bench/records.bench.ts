// What 100,000 finished games cost: to a move, to the start, and to opening the statistics
// and the awards.
import { unwrap } from '#shared/result';
import { launchChromium } from '../../build/driver/hosts';
import { percentile, printTimes } from '../support/figures';
import { startHost } from '../../build/driver/host-process';
import { backupOf, pastGames } from '../support/past-games';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

const GAMES = 100_000;
const RUNS = 11;
const OPENINGS = 5;
const MOVES_PER_RUN = 30;
const MOST_RATIO = 1.2;

/** Resolves in the page to the time from the next key to a frame drawn with this in it. */
const watchFor = (selector) => `void (window.drawn = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => new MutationObserver(() => {
    if (!document.querySelector('${selector}')) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
  }).observe(document, { subtree: true, childList: true }), { capture: true, once: true });
}))`;

async function timed(times, work) {
  const startedAt = performance.now();
  const result = await work();
  times.push(performance.now() - startedAt);
  return result;
}

async function player(results) {
  const folder = scratchFolder();
  const host = await startHost(folder, { flags: ['--game', 'klondike', '--deal', '1'] });
  const bridge = connectBridge(host.address);
  if (results.length > 0) {
    const text = backupOf({ results });
    const times = [];
    unwrap(await timed(times, () => bridge.call('importBackup', { text, withSettings: false })));
    unwrap(await timed(times, () => bridge.call('exportBackup')));
    const [imported, exported] = times.map((ms) => (ms / 1000).toFixed(1));
    const megabytes = Math.round(text.length / 1e6);
    console.log(
      `Their backup: ${megabytes} MB, imported in ${imported} s, exported in ${exported} s.`,
    );
  }
  await host.stop();
  return { folder, starts: [], moves: [], tables: [] };
}

const [none, many] = [await player([]), await player(pastGames(GAMES))];

// In turns, so that whatever else the machine is doing falls on both alike.
for (let run = 0; run < RUNS; run++) {
  for (const { folder, starts, moves } of run % 2 ? [none, many] : [many, none]) {
    const { host, bridge } = await timed(starts, async () => {
      const started = await startHost(folder);
      const connected = connectBridge(started.address);
      unwrap(await connected.call('open'));
      unwrap(await connected.call('dailyCalendar', {}));
      return { host: started, bridge: connected };
    });
    for (let move = 0; move < MOVES_PER_RUN; move++) {
      unwrap(await timed(moves, () => bridge.call('play', { move: 's' })));
    }
    await host.stop();
  }
}

function printRatio(name, kind) {
  const [before, after] = [none, many].map((each) => percentile(each[kind], 50));
  const ratio = after / before;
  console.log(
    `${name}: median ${before.toFixed(1)} ms with no games, ${after.toFixed(1)} ms with ${GAMES}. ` +
      `Ratio ${ratio.toFixed(2)}. Target: ${MOST_RATIO}, ${ratio <= MOST_RATIO ? 'met' : 'MISSED'}.`,
  );
}

printRatio('Saving a move', 'moves');
printRatio('Starting', 'starts');

const browser = await launchChromium();

async function openTable(folder, starts = []) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  return timed(starts, async () => {
    const host = await startHost(folder);
    await page.goto(host.address);
    await page.locator('[data-card]').first().waitFor({ state: 'attached' });
    return { page, close: () => Promise.all([page.close(), host.stop()]) };
  });
}

// The results are read while the page draws its table, which must not hold that up.
for (let run = 0; run < OPENINGS; run++) {
  for (const { folder, tables } of run % 2 ? [none, many] : [many, none]) {
    await (await openTable(folder, tables)).close();
  }
}
printRatio('Starting, to the cards shown', 'tables');

for (const [what, key, selector, waitMs] of [
  ['statistics drawn, at once', 's', '.chart', 0],
  ['awards drawn, at once', 'a', '.award', 0],
  ['statistics drawn, 3 s after the start', 's', '.chart', 3000],
]) {
  const openings = [];
  for (let run = 0; run < OPENINGS; run++) {
    const { page, close } = await openTable(many.folder);
    await page.waitForTimeout(waitMs);
    await page.evaluate(watchFor(selector));
    await page.keyboard.press(key);
    openings.push(await page.evaluate('drawn'));
    await close();
  }
  printTimes(`Key pressed to ${what}`, openings, { at: 50, ms: 300 });
}
await browser.close();

// The table's frame rate, its cost at rest and its memory: `npm run bench -- table [--only PART]`.
import { parseArgs } from 'node:util';
import { GAMES } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { launchChromium } from '../../build/driver/hosts';
import { TableDriver } from '../../build/driver/table';
import { percentile } from '../support/figures';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

/** 104 cards, all face up and spread, so that none is spared by lying hidden. */
const GAME = 'double-freecell';
const REST_SECONDS = 30;

/** Notes each frame's time and script, the frames asked for, and every canvas made. */
const PROBES = `{
  window.probe = { frames: [], requests: 0, script: 0, canvases: [] };
  // Playwright's own ways of waiting would add to the heap and the frames being measured.
  probe.dealt = async (number) => {
    const isDealt = () =>
      document.querySelector('.table-speech').textContent.includes('deal ' + number + '.') &&
      document.querySelector('.table-surface').ariaBusy === 'false';
    while (!isDealt()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  const timed = (callback) => (argument) => {
    const start = performance.now();
    callback(argument);
    probe.script += performance.now() - start;
  };
  const request = requestAnimationFrame;
  requestAnimationFrame = (callback) => {
    probe.requests++;
    return request((time) => {
      if (probe.frames.at(-1) !== time) probe.frames.push(time);
      timed(callback)(time);
    });
  };
  const listen = Element.prototype.addEventListener;
  Element.prototype.addEventListener = function (kind, listener, options) {
    listen.call(this, kind, kind === 'pointermove' ? timed(listener) : listener, options);
  };
  const create = document.createElement.bind(document);
  document.createElement = (tag) => {
    const made = create(tag);
    if (tag === 'canvas') probe.canvases.push(new WeakRef(made));
    return made;
  };
}`;

interface Probe {
  frames: number[];
  requests: number;
  script: number;
}

const { only } = parseArgs({ options: { only: { type: 'string' } }, strict: false }).values;
const host = await startHost(scratchFolder(), { flags: ['--game', GAME, '--deal', '1'] });
const bridge = connectBridge(host.address);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.addInitScript(PROBES);
await page.goto(host.address);
const table = new TableDriver(page);
const [pageTools, browserTools] = [
  await page.context().newCDPSession(page),
  await browser.newBrowserCDPSession(),
];
await table.atRest();

const verdict = (isMet: boolean) => (isMet ? 'met' : 'MISSED');

async function browserCpuMs(): Promise<number> {
  const { processInfo } = await browserTools.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((total, { cpuTime }) => total + cpuTime * 1000, 0);
}

async function probed(action: () => Promise<unknown>): Promise<Probe & { cpuMs: number }> {
  await page.evaluate('Object.assign(probe, { frames: [], requests: 0, script: 0 }), 0');
  const before = await browserCpuMs();
  await action();
  const cpuMs = (await browserCpuMs()) - before;
  return { ...(await page.evaluate<Probe>('({ ...probe, canvases: null })')), cpuMs };
}

async function printFrames(name: string, runs: number, action: (run: number) => Promise<unknown>) {
  const [rates, scripts, cpus]: number[][] = [[], [], []];
  for (let run = 0; run < runs; run++) {
    const { frames, script, cpuMs } = await probed(() => action(run));
    rates.push(((frames.length - 1) * 1000) / (frames[frames.length - 1] - frames[0]));
    scripts.push(script / frames.length);
    cpus.push(cpuMs / frames.length);
  }
  const [rate, script, cpu] = [rates, scripts, cpus].map((values) => percentile(values, 50));
  console.log(
    `${name}: ${rate.toFixed(1)} frames a second (worst run ${Math.min(...rates).toFixed(1)}), ` +
      `${script.toFixed(2)} ms of script and ${cpu.toFixed(1)} ms of CPU a frame. ` +
      `Target: 55 and under 4 ms of script, ${verdict(rate >= 55 && script < 4)}.`,
  );
}

async function deal(game: string, number: number): Promise<void> {
  unwrap(await bridge.call('newDeal', { game, deal: number }));
  await page.evaluate((awaited) => Reflect.get(window, 'probe').dealt(awaited), number);
}

/** Carries all but one card of a column round the table, with a mouse that reports at 125 Hz. */
async function drag(): Promise<void> {
  const from = await table.point('t5', 9);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const moves: Promise<void>[] = [];
  for (const start = performance.now(); performance.now() - start < 2000;) {
    const angle = ((performance.now() - start) / 2000) * 2 * Math.PI;
    moves.push(page.mouse.move(from.x + 420 * Math.sin(angle), from.y - 70 + 70 * Math.cos(angle)));
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
  await Promise.all(moves);
  await page.mouse.up();
  await page.locator('.table-surface[aria-busy=false]').waitFor();
}

async function frames(): Promise<void> {
  await printFrames('Dealing 104 cards', 9, (run) => deal(GAME, run + 2));
  await printFrames('Dragging 9 of 104 cards', 5, drag);
}

async function stockClicks(): Promise<void> {
  unwrap(await bridge.call('changeSettings', { autoMove: 'off' }));
  for (const gap of [150, 20]) {
    await deal('klondike', gap);
    const { x, y } = await table.point('s');
    for (let click = 0; click < 10; click++) {
      await Promise.all([page.mouse.click(x, y), page.waitForTimeout(gap)]);
    }
    await page.waitForTimeout(1000);
    const drawn = (await table.piles()).w.length;
    console.log(
      `Ten stock clicks ${gap} ms apart: ${drawn} draws. Target: 10, ${verdict(drawn === 10)}.`,
    );
  }
}

/** In a game under way, with its clock ticking. */
async function rest(): Promise<void> {
  await deal('klondike', 1);
  await table.play('s');
  await page.waitForTimeout(5000);
  // Only the first spell includes Chromium's own tidying up after it has started.
  for (const name of ['At rest', `At rest, the next ${REST_SECONDS} s`]) {
    const { requests, cpuMs } = await probed(() => page.waitForTimeout(REST_SECONDS * 1000));
    const percent = cpuMs / REST_SECONDS / 10;
    console.log(
      `${name}: ${requests} frames asked for, ${percent.toFixed(2)}% of a core in all Chromium's processes. ` +
        `Target: none and under 1%, ${verdict(requests === 0 && percent < 1)}.`,
    );
  }
}

async function memory(): Promise<void> {
  unwrap(await bridge.call('changeSettings', { animationSpeed: 'instant' }));
  const levels: number[][] = [];
  for (let round = 1; round <= 10; round++) {
    for (const [index, { id }] of GAMES.slice(0, 50).entries())
      await deal(id, 1000 + round * 50 + index);
    if (round !== 1 && round !== 10) continue;
    // The same cards each time, as only those in sight are painted.
    await deal('klondike', 1);
    await page.evaluate('probe.frames = []');
    await pageTools.send('HeapProfiler.collectGarbage');
    const pictureBytes =
      await page.evaluate<number>(`(probe.canvases = probe.canvases.filter((each) => each.deref()))
      .reduce((total, each) => total + each.deref().width * each.deref().height * 4, 0)`);
    await pageTools.send('HeapProfiler.collectGarbage');
    levels.push([(await pageTools.send('Runtime.getHeapUsage')).usedSize, pictureBytes]);
  }
  ['Heap', 'Textures'].forEach((name, kind) => {
    const [early, late] = levels.map((level) => level[kind] / 2 ** 20);
    console.log(
      `${name}: ${early.toFixed(2)} MB after 50 deals, ${late.toFixed(2)} MB after 500. ` +
        `Target: within 10%, ${verdict(late <= early * 1.1)}.`,
    );
  });
}

for (const [name, part] of Object.entries({ frames, clicks: stockClicks, rest, memory })) {
  if (!only || only === name) await part();
}
await Promise.all([browser.close(), host.stop()]);

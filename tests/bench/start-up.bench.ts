// From starting `baize` to its address, and from opening the page to a resumed game's cards.
// `--against CHECKOUT` takes turns with another checkout's build, and gives the ratios.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { unwrap } from '#shared/result';
import { COMMAND, startHost } from '../../build/driver/host-process';
import { launchChromium } from '../../build/driver/hosts';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';
import { percentile, printTimes } from '../support/figures';

const MOST_RATIO = 1.1;

const { values: flags } = parseArgs({
  options: { against: { type: 'string' }, runs: { type: 'string', default: '15' } },
});
if (!/^[1-9]\d*$/.test(flags.runs)) throw new Error(`--runs takes a count, not "${flags.runs}".`);

/** Resolves in the page, once a frame has been drawn after the cards came to rest. */
const WATCH_FOR_CARDS = `window.cardsDrawn = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-card]') || document.querySelector('[aria-busy=true]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});`;

const REPORT_CPU = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error('CPU', (user + system) / 1000);
})`;

/** Each build resumes a game that it saved itself. */
async function prepare(script: string) {
  if (!existsSync(script)) throw new Error(`There is no ${script}. Build that checkout first.`);
  const [folder, command] = [scratchFolder(), [process.execPath, '--import', REPORT_CPU, script]];
  const host = await startHost(folder, { command, flags: ['--game', 'klondike', '--deal', '1'] });
  const bridge = connectBridge(host.address);
  for (let draws = 0; draws < 100; draws++) unwrap(await bridge.call('play', { move: 's' }));
  await host.stop();
  return { folder, command, runs: [] };
}

async function launch({ folder, command }) {
  // A context of its own, so that nothing is cached.
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.addInitScript(WATCH_FOR_CARDS);
  await page.waitForTimeout(300);
  const startedAt = performance.now();
  const host = await startHost(folder, { command });
  const ready = performance.now() - startedAt;
  await page.goto(host.address, { waitUntil: 'commit' });
  const drawn = await page.evaluate<number>('cardsDrawn');
  const { metrics } = await devTools.send('Performance.getMetrics');
  await host.stop();
  await page.close();
  const pageCpu = metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const hostCpu = Number(/CPU (\S+)/.exec(host.complaints())?.[1]);
  return { ready, drawn, whole: ready + drawn, hostCpu, pageCpu, cpu: hostCpu + pageCpu };
}

const ours = await prepare(COMMAND);
const theirs = flags.against && (await prepare(resolve(flags.against, 'out/cli/baize.js')));
const builds = theirs ? [ours, theirs] : [ours];
const browser = await launchChromium();
for (let run = 0; run < Number(flags.runs); run++) {
  // Neither always goes first.
  for (const build of builds.reverse()) build.runs.push(await launch(build));
}
await browser.close();

const times = ({ runs }, measure) => runs.map((run) => run[measure]);
printTimes('Host ready', times(ours, 'ready'), { at: 50, ms: 400 });
printTimes('Page opened to cards drawn', times(ours, 'drawn'), { at: 50, ms: 600 });

function compare(name, measure, most?) {
  const [own, other] = [times(ours, measure), times(theirs, measure)];
  const ratios = own.map((time, run) => time / other[run]);
  const [low, ratio, high] = [25, 50, 75].map((percent) => percentile(ratios, percent));
  const verdict = most ? ` Target: ${most}, ${ratio <= most ? 'met' : 'MISSED'}.` : '';
  console.log(
    `${name}: ${percentile(own, 50).toFixed(0)} ms against ${percentile(other, 50).toFixed(0)} ms, ` +
      `ratio ${ratio.toFixed(2)} (quartiles ${low.toFixed(2)} to ${high.toFixed(2)}).${verdict}`,
  );
}

if (theirs) {
  console.log(`\nAgainst ${flags.against}:`);
  compare('Host ready', 'ready');
  compare('Page opened to cards drawn', 'drawn');
  compare('Both', 'whole', MOST_RATIO);
  compare("The host's CPU time", 'hostCpu');
  compare("The page's CPU time", 'pageCpu');
  compare('Both in CPU time', 'cpu', MOST_RATIO);
}

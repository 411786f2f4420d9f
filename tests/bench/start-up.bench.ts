// From starting `baize` to its address, and from opening the page to a resumed game's cards.
import { unwrap } from '#shared/result';
import { launchChromium } from '../../build/driver/hosts';
import { printTimes } from '../support/figures';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

const RUNS = 15;

/** Resolves in the page, once a frame has been drawn after the cards came to rest. */
const WATCH_FOR_CARDS = `window.cardsDrawn = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-card]') || document.querySelector('[aria-busy=true]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});`;

const folder = scratchFolder();
const first = await startHost(folder, { flags: ['--game', 'klondike', '--deal', '1'] });
const bridge = connectBridge(first.address);
for (let draws = 0; draws < 100; draws++) unwrap(await bridge.call('play', { move: 's' }));
await first.stop();

const browser = await launchChromium();
const [ready, drawn]: number[][] = [[], []];
for (let run = 0; run < RUNS; run++) {
  // A context of its own, so that nothing is cached.
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(WATCH_FOR_CARDS);
  await page.waitForTimeout(300);
  const startedAt = performance.now();
  const host = await startHost(folder);
  ready.push(performance.now() - startedAt);
  await page.goto(host.address, { waitUntil: 'commit' });
  drawn.push(await page.evaluate<number>('cardsDrawn'));
  await Promise.all([page.close(), host.stop()]);
}
await browser.close();

printTimes('Host ready', ready, { at: 50, ms: 400 });
printTimes('Page opened to cards drawn', drawn, { at: 50, ms: 600 });

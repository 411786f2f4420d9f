// From a real click on the stock to the page hearing that the move is on disk.
import { launchChromium } from '../../build/driver/hosts';
import { TableDriver } from '../../build/driver/table';
import { printTimes } from '../support/figures';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';

const CLICKS = 300;
const GAP_MS = 150;

/** The clock starts when the browser received the press or release that sent the call. */
const WATCH_FOR_ANSWERS = `{
  window.waits = [];
  let inputAt;
  for (const kind of ['pointerdown', 'pointerup']) {
    addEventListener(kind, (event) => (inputAt = event.timeStamp), true);
  }
  const sentFor = new Map();
  const hear = ({ data }) => {
    const { id, result } = JSON.parse(data);
    if (result?.ok && sentFor.has(id)) waits.push(performance.now() - sentFor.get(id));
  };
  WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener('message', hear);
    }
    send(text) {
      const { id, name } = JSON.parse(text);
      if (name === 'play' || name === 'tap') sentFor.set(id, inputAt);
      super.send(text);
    }
  };
}`;

const host = await startHost(scratchFolder(), { flags: ['--game', 'klondike', '--deal', '1'] });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.addInitScript(WATCH_FOR_ANSWERS);
await page.goto(host.address);
const table = new TableDriver(page);
await table.atRest();

const { x, y } = await table.point('s');
for (let click = 0; click < CLICKS; click++) {
  await page.mouse.click(x, y);
  await page.waitForTimeout(GAP_MS);
}
const waits = await page.evaluate<number[]>('waits');
await Promise.all([browser.close(), host.stop()]);

if (waits.length !== CLICKS) throw new Error(`${CLICKS} clicks made ${waits.length} moves.`);
printTimes('Click to confirmed and saved', waits, { at: 95, ms: 25 });

// Takes the README's pictures afresh: `npm run pictures`.
import { addDays } from '#shared/daily/dates';
import { challengeOn } from '../../src-main/services/daily/schedule';
import { Baize } from '../driver/baize';
import { launchChromium, runInBrowser } from '../driver/hosts';
import { wonDeal } from '../solver/easy-deals';

const TODAY = '2026-12-22';
/** From the first of the month: won on the day, tried, or missed. */
const DAYS = 'wwtww-wwwwtwwwwwwwwww';

function progress() {
  const days = DAYS.split('').map((outcome, index) => {
    const date = addDays(TODAY, index - DAYS.length);
    const { game, deal, solverMoves } = challengeOn(date);
    const win = { on: date, moveCount: solverMoves + 9, elapsedMs: 300_000, assisted: false };
    return [date, { game, deal, tried: outcome !== '-', win: outcome === 'w' ? win : undefined }];
  });
  return Object.fromEntries(days);
}

const browser = await launchChromium();
const baize = new Baize((start) => runInBrowser(browser, start));
baize.seed('daily', progress());
const { deal, line } = wonDeal('klondike', 7);
const settings = { animationSpeed: 'instant', autoMove: 'off' } as const;
const page = await baize.open({ game: 'klondike', deal, settings, now: `${TODAY}T12:00` });

async function take(name: string): Promise<void> {
  await page.mouse.move(0, 400);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.keyboard.press('Escape');
}

await baize.table.play(...line.slice(0, 42));
await take('table');
await page.keyboard.press('g');
await take('gallery');
await page.keyboard.press('Shift+C');
await take('daily');
await baize.dispose();
await browser.close();

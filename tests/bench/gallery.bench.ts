// How soon the gallery opens, and how evenly it scrolls, in the built app at 1280x800.
import type { Page } from '@playwright/test';
import { Baize } from '../../build/driver/baize';
import { launchChromium, runInBrowser } from '../../build/driver/hosts';
import { percentile, printTimes } from '../support/figures';

const LAUNCHES = 5;
const OPEN_TARGET_MS = 300;
const FRAMES_TARGET = 55;
/** Two screens a second, as in a brisk spin of the wheel. */
const SCROLL_PIXELS_A_SECOND = 1300;
const SCROLL_MS = 5000;

// The functions that run in the page declare none of their own, since tsx would wrap those.

/** From the click to the frame after the tiles show, and after all in sight have their pictures. */
const timeOpening = (page: Page) =>
  page.evaluate(async () => {
    const start = performance.now();
    document.querySelector<HTMLElement>('[data-command="gallery"]')!.click();
    let tiles: number | undefined;
    for (;;) {
      const inSight = [...document.querySelectorAll('.tile canvas')].filter(
        (canvas) => canvas.getBoundingClientRect().top < innerHeight,
      );
      const arePainted = inSight.every((canvas) => canvas.hasAttribute('data-painted'));
      await new Promise(requestAnimationFrame);
      if (inSight.length === 0) continue;
      tiles ??= performance.now() - start;
      if (arePainted) return { tiles, pictures: performance.now() - start };
    }
  });

/** The time between frames, scrolling through games whose pictures have yet to be painted. */
const timeScrolling = (page: Page) =>
  page.evaluate(
    async ([speed, duration]) => {
      const scroller = document.querySelector('.gallery-scroller')!;
      const times = [await new Promise<number>(requestAnimationFrame)];
      while (times.at(-1)! - times[0] < duration) {
        scroller.scrollTop = ((times.at(-1)! - times[0]) * speed) / 1000;
        times.push(await new Promise<number>(requestAnimationFrame));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [SCROLL_PIXELS_A_SECOND, SCROLL_MS],
  );

const browser = await launchChromium();
const baize = new Baize((start) => runInBrowser(browser, start));
try {
  const openings = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const page = await baize.open();
    await page.waitForTimeout(2000);
    openings.push(await timeOpening(page));
  }
  await baize.page.getByRole('tab', { name: 'All games' }).click();
  await baize.page.waitForTimeout(500);
  const frames = await timeScrolling(baize.page);

  const target = { at: 50, ms: OPEN_TARGET_MS };
  printTimes(
    'Click to tiles shown',
    openings.map(({ tiles }) => tiles),
    target,
  );
  printTimes(
    'Click to every picture in sight',
    openings.map(({ pictures }) => pictures),
    target,
  );
  const rate = (1000 * frames.length) / frames.reduce((sum, frame) => sum + frame);
  console.log(
    `Scrolling: ${rate.toFixed(0)} frames a second, 95th-percentile frame ` +
      `${percentile(frames, 95).toFixed(0)} ms. ` +
      `Target: ${FRAMES_TARGET} a second, ${rate >= FRAMES_TARGET ? 'met' : 'MISSED'}.`,
  );
} finally {
  await baize.dispose();
  await browser.close();
}

import type { Page } from '@playwright/test';
import { colorAt, isPaper, pictureOfTable } from './harness/canvas';
import { pointOn, quickClicks } from './harness/quick-clicks';
import { seedCertainWin, status } from './harness/scenes';
import { expect, test } from './harness/test';

const canvasOf = (page: Page) => page.locator('.table-surface canvas');

/** Whether the top card of the first column is drawn where the markup says, to within 3 pixels. */
async function isDrawnInPlace(page: Page): Promise<boolean> {
  const box = (await page.locator('[data-pile="t1"] [data-card]').last().boundingBox())!;
  const y = box.y + box.height * 0.55;
  const [outside, inside] = [
    await colorAt(page, { x: box.x - 3, y }),
    await colorAt(page, { x: box.x + 3, y }),
  ];
  return !isPaper(outside) && isPaper(inside);
}

/** Gives a function that counts the frames asked for during an action, and just after it. */
async function frameCounter(page: Page) {
  const frames = await page.evaluateHandle(() => {
    const [counter, request] = [{ count: 0 }, requestAnimationFrame];
    window.requestAnimationFrame = (callback) => (counter.count++, request(callback));
    return counter;
  });
  return async (action: () => Promise<unknown>) => {
    await frames.evaluate((counter) => (counter.count = 0));
    await action();
    await page.waitForTimeout(600);
    return frames.evaluate(({ count }) => count);
  };
}

test('cards are drawn again at device resolution after a resize or a change of monitor', async ({
  baize,
}) => {
  const page = await baize.open({
    game: 'klondike',
    deal: 1,
    size: { width: 800, height: 600 },
    settings: { autoMove: 'off' },
  });
  const cardWidth = async () => (await baize.table.pile('t1').boundingBox())!.width;
  const small = await cardWidth();
  expect(await isDrawnInPlace(page)).toBe(true);

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(cardWidth).toBeGreaterThan(small * 1.3);
  await expect(canvasOf(page)).toHaveAttribute('width', '1280');

  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setDeviceMetricsOverride', {
    width: 1280,
    height: 800,
    deviceScaleFactor: 1.5,
    mobile: false,
  });
  // Unlike a real monitor, the emulation leaves media queries stale until something else changes.
  await page.emulateMedia({ media: 'screen' });
  await expect(canvasOf(page)).toHaveAttribute('width', '1920');
  expect((await canvasOf(page).boundingBox())!.width).toBe(1280);
  expect(await isDrawnInPlace(page)).toBe(true);
});

test('no frame is asked for at rest, and reduced motion needs only one for a move', async ({
  baize,
}) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: { autoMove: 'off' } });
  // The lesson's offer loads after the first cards, and takes a frame of its own.
  await page.waitForTimeout(3000);
  const framesDuring = await frameCounter(page);
  const { x, y } = await baize.table.point('s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // The press itself takes a frame too.
  expect(await framesDuring(() => page.mouse.click(x, y))).toBeLessThanOrEqual(3);
  await expect(baize.table.pile('w').locator('[data-card]')).toHaveCount(1);
  await expect(page.locator('.table-surface')).toHaveAttribute('aria-busy', 'false');
  expect(await framesDuring(() => page.mouse.move(x + 300, y + 200, { steps: 5 }))).toBe(0);
});

test('redrawing only what changed leaves the same picture as drawing it all', async ({ baize }) => {
  const page = await baize.open({
    game: 'la-belle-lucie',
    deal: 1,
    scale: 1.25,
    settings: { animationSpeed: 'fast' },
  });
  await baize.table.play('t2-t9', 't8-t14');
  await page.waitForTimeout(100);
  const played = await pictureOfTable(page);
  await canvasOf(page).dispatchEvent('contextrestored');
  expect(await pictureOfTable(page)).toBe(played);
});

test('each win is celebrated in plain view, until it is over or any press skips it', async ({
  baize,
}) => {
  seedCertainWin(baize);
  const page = await baize.open({
    game: 'freecell',
    size: { width: 800, height: 600 },
    settings: { animationSpeed: 'fast', sound: false },
  });
  const [show, panel] = [
    page.locator('[data-celebration]'),
    page.getByRole('region', { name: 'You won' }),
  ];
  const framesDuring = await frameCounter(page);
  // The page's clock runs only when it is told to, so that no show ends early on a slow machine.
  const clock = await page.evaluateHandle(() => {
    const time = { now: performance.now() };
    performance.now = () => time.now;
    return time;
  });
  const pass = (ms: number) => clock.evaluate((time, more) => (time.now += more), ms);
  const passUntil = (condition: string) =>
    expect
      .poll(
        () =>
          clock.evaluate((time, selector) => {
            if (!document.querySelector(selector)) time.now += 500;
            return document.querySelector(selector) !== null;
          }, condition),
        { intervals: [20] },
      )
      .toBe(true);
  const seen = new Set();
  async function win(key: string) {
    await page.keyboard.press(key);
    await passUntil('[data-celebration]');
    seen.add(await show.getAttribute('data-celebration'));
    await expect(panel).toBeHidden();
  }
  async function expectResultThenUndo() {
    await expect(panel).toBeFocused();
    await expect(show).toHaveCount(0);
    await passUntil('.table-surface[aria-busy="false"]');
    await expect.poll(() => framesDuring(() => pass(500))).toBe(0);
    await expect(status(page, 'Moves')).toHaveText('52');
    await page.keyboard.press('z');
    await expect(panel).toBeHidden();
  }

  await win('f');
  const atFirst = await pictureOfTable(page);
  await pass(1000);
  await expect.poll(() => pictureOfTable(page)).not.toBe(atFirst);
  const newDeal = await pointOn(page.locator('[data-command="newDeal"]').first());
  const click = await quickClicks(page);
  await click(newDeal);
  await click(newDeal, 2);
  await expectResultThenUndo();

  await win('y');
  await page.keyboard.press('n');
  await expectResultThenUndo();

  await win('y');
  await pass(12_000);
  await expectResultThenUndo();
  expect(seen.size).toBe(3);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.press('y');
  await expect(panel).toBeFocused();
});

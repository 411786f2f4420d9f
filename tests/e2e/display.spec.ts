import type { Page } from '@playwright/test';
import { colorAt, isPaper, pictureOfTable } from './harness/canvas';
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
  const frames = await page.evaluateHandle(() => {
    const [counter, request] = [{ count: 0 }, requestAnimationFrame];
    window.requestAnimationFrame = (callback) => (counter.count++, request(callback));
    return counter;
  });
  const framesDuring = async (action: () => Promise<unknown>) => {
    await frames.evaluate((counter) => (counter.count = 0));
    await action();
    await page.waitForTimeout(600);
    return frames.evaluate(({ count }) => count);
  };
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

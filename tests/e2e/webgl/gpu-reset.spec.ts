import type { Page } from '@playwright/test';
import { colorAt, isPaper, shareChanged, shotOfTable, UNSEEN } from '../harness/canvas';
import { INSTANT, seedCertainWin } from '../harness/scenes';
import { WAYS_TO_SCREENS } from '../harness/screens';
import { expect, test } from '../harness/test';
import { rendererOf, resetGpu } from '../harness/webgl';

test.use({ graphics: 'gpu' });

const small = { size: { width: 800, height: 600 }, settings: { ...INSTANT, sound: false } };

const shotOf = (page: Page) => page.screenshot({ animations: 'disabled' });

/** No screenshot can be had while the GPU's process starts again, so a failure is tried again. */
async function expectToLookLike(page: Page, before: Buffer, shoot = shotOf): Promise<void> {
  await expect(async () =>
    expect(await shareChanged(page, before, await shoot(page))).toBeLessThan(UNSEEN),
  ).toPass({ timeout: 45_000 });
}

/** Some screens fill in as the solver answers. */
async function settledShot(page: Page): Promise<Buffer> {
  for (let before = await shotOf(page); ;) {
    await page.waitForTimeout(1000);
    const now = await shotOf(page);
    if ((await shareChanged(page, before, now)) < UNSEEN) return now;
    before = now;
  }
}

async function expectToOutliveReset(page: Page, canvases: string): Promise<void> {
  await expect(page.locator(canvases).first()).toBeVisible();
  await expect(page.locator('span.picture > canvas:not([data-painted])')).toHaveCount(0);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const before = await settledShot(page);
  await resetGpu(page);
  await expectToLookLike(page, before);
}

test('the gallery and the table outlive a GPU reset', { tag: '@webgl' }, async ({ baize }) => {
  const page = await baize.open({ ...small, game: 'freecell', deal: 1 });
  const table = await shotOf(page);
  await WAYS_TO_SCREENS.gallery(page);
  await expectToOutliveReset(page, 'dialog canvas');
  await page.keyboard.press('Escape');
  await expectToLookLike(page, table);
});

test('a card stays in the hand while the GPU is reset', async ({ baize }) => {
  const page = await baize.open({ ...small, game: 'freecell', deal: 1 });
  await baize.table.play('t1-c1');
  const played = await shotOfTable(page);
  await baize.table.changedBy(() => page.keyboard.press('z'));
  const [from, to] = [await baize.table.point('t1'), await baize.table.point('c1')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await resetGpu(page);
  await expect.poll(() => rendererOf(page)).not.toBe('lost');
  await baize.table.changedBy(() => page.mouse.up());
  await expectToLookLike(page, played, shotOfTable);
});

for (const [screen, wayTo] of Object.entries(WAYS_TO_SCREENS)) {
  test(`the ${screen} screen outlives a GPU reset`, async ({ baize }) => {
    // In a smaller window the calendar has no picture.
    const size = { width: 900, height: 680 };
    const page = await baize.open({ ...small, size, game: 'freecell', deal: 1 });
    // A past game, for the screens that show one.
    await baize.table.play('t1-c1');
    await baize.table.changedBy(() => page.keyboard.press('n'));
    await baize.table.changedBy(() => baize.table.click('t1'));
    await wayTo(page);
    await expect(page.locator(`[data-screen="${screen}"] .dialog-body > *`).first()).toBeVisible();
    await expectToOutliveReset(page, 'canvas');
  });
}

test("the settings' previews outlive a GPU reset", async ({ baize }) => {
  const page = await baize.open({ ...small, game: 'freecell', deal: 1 });
  await WAYS_TO_SCREENS.settings(page);
  for (const name of ['Play', 'Table and cards', 'Motion and sound']) {
    await page.getByRole('tab', { name, exact: true }).click();
    await expectToOutliveReset(page, 'dialog canvas');
  }
});

test('a won table outlives a GPU reset', async ({ baize }) => {
  seedCertainWin(baize);
  const page = await baize.open({ ...small, game: 'freecell' });
  await page.keyboard.press('f');
  await expect(page.getByRole('region', { name: 'You won' })).toBeVisible();
  await expectToOutliveReset(page, 'canvas');
});

test('a GPU reset during a celebration leads to the result, over a whole table', async ({
  baize,
}) => {
  seedCertainWin(baize);
  const settings = { animationSpeed: 'fast', celebration: 'trail', sound: false } as const;
  const page = await baize.open({ ...small, game: 'freecell', settings });
  const panel = page.getByRole('region', { name: 'You won' });
  await page.keyboard.press('f');
  await expect(page.locator('[data-celebration="trail"]')).toBeAttached();
  await resetGpu(page);
  await expect(panel).toBeVisible();
  await expect(page.locator('[data-celebration]')).toHaveCount(0);
  const king = (await baize.table.pile('f4').boundingBox())!;
  const margin = { x: king.x + king.width - 3, y: king.y + king.height / 2 };
  await expect.poll(async () => isPaper(await colorAt(page, margin))).toBe(true);
});

import type { Page } from '@playwright/test';
import { contains } from '#shared/layout/geometry';
import { pointOn, quickClicks } from './harness/quick-clicks';
import { INSTANT, seedCertainWin, status } from './harness/scenes';
import { expect, test } from './harness/test';

const settings = { ...INSTANT, autoMove: 'off' } as const;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const isOverCard = (page: Page, at: { x: number; y: number }) =>
  page.evaluate(({ x, y }) => document.elementFromPoint(x, y)!.matches('[data-card]'), at);

/** Calls are answered in order, so once a pause has been, so has any that a click made. */
async function answered(page: Page) {
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeVisible();
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeHidden();
}

for (const device of ['mouse', 'finger'] as const) {
  test(`with a ${device}, a second click never reaches what the first brought there`, async ({
    baize,
  }) => {
    // Every card of this game can be played to a cell, or else draws a remark.
    const page = await baize.open({
      game: 'freecell',
      deal: 1,
      settings,
      touch: device === 'finger',
    });
    const doubleClickAway = async (name: string) => {
      const at = await pointOn(button(page, name));
      const click = await quickClicks(page, device);
      await click(at);
      await expect.poll(() => isOverCard(page, at), name).toBe(true);
      await baize.table.atRest();
      await click(at);
      await expect(page.getByRole('application')).toBeFocused();
      await page.waitForTimeout(200);
      expect(await page.locator('.remark').count(), name).toBe(0);
      await answered(page);
      await expect(status(page, 'Moves'), name).toHaveText('0');
    };

    await test.step('Resume', async () => {
      await page.keyboard.press('p');
      await doubleClickAway('Resume');
    });
    await test.step('Deal', async () => {
      await page.keyboard.press('l');
      await page.getByRole('textbox').fill('1');
      await doubleClickAway('Deal');
    });
    await test.step('a card that the first click uncovered', async () => {
      const top = await baize.table.point('t1');
      const at = { x: top.x, y: top.y - 30 };
      const click = await quickClicks(page, device);
      await baize.table.changedBy(() => click(at));
      await click(at);
      await answered(page);
      await expect(status(page, 'Moves')).toHaveText('1');
    });
    await test.step('a star in Favourites, and then a tile', async () => {
      await page.keyboard.press('g');
      for (const game of ['FreeCell', 'Spider', 'Klondike']) {
        await button(page, `Favourite: ${game}`).press('Enter');
        await expect(button(page, `Favourite: ${game}`)).toHaveAttribute('aria-pressed', 'true');
      }
      await page.getByRole('tab', { name: 'Favourites' }).press('Enter');
      await expect(page.locator('.tile')).toHaveCount(3);
      const star = await pointOn(button(page, 'Favourite: Klondike'));
      const click = await quickClicks(page, device);
      await click(star);
      await expect(page.locator('.tile')).toHaveCount(2);
      await click(star);

      await page.waitForTimeout(400);
      await expect(page.locator('.tile')).toHaveCount(2);
      const tile = (await button(page, 'FreeCell').boundingBox())!;
      const cards = await Promise.all((await page.locator('[data-card]').all()).map(pointOn));
      const at = cards.find((point) => contains(tile, point))!;
      const clickTile = await quickClicks(page, device);
      await clickTile(at);
      await expect.poll(() => isOverCard(page, at)).toBe(true);
      await clickTile(at);
      await page.waitForTimeout(200);
      expect(await page.locator('.remark').count()).toBe(0);
      await answered(page);
      await expect(status(page, 'Moves')).toHaveText('1');
    });
  });

  test(`with a ${device}, quick clicks deal one row, and all count on Undo and Redo`, async ({
    baize,
  }) => {
    const page = await baize.open({
      game: 'spider',
      deal: 1,
      settings,
      touch: device === 'finger',
    });
    const { x, y } = (await baize.table.pile('s').boundingBox())!;
    const stock = { x: x + 30, y: y + 30 };
    const click = await quickClicks(page, device);
    await baize.table.changedBy(() => click(stock));
    await click(stock);
    await answered(page);
    await expect(status(page, 'Moves')).toHaveText('1');

    for (let row = 0; row < 3; row++) await page.keyboard.press('d');
    await expect(status(page, 'Moves')).toHaveText('4');
    for (const [name, left] of [
      ['Undo', 50],
      ['Redo', 10],
    ] as const) {
      const [at, again] = [await pointOn(button(page, name)), await quickClicks(page, device, 60)];
      for (let count = 1; count <= 4; count++) await again(at, count);
      await expect(baize.table.pile('s').locator('[data-card]')).toHaveCount(left);
    }
  });
}

test('a second click reaches neither the win panel as it appears, nor the next deal under it', async ({
  baize,
}) => {
  seedCertainWin(baize);
  const page = await baize.open({ game: 'freecell', settings });
  const panel = page.getByRole('region', { name: 'You won' });
  await page.keyboard.press('f');
  // The awards come a moment after the panel, and move its buttons.
  await expect(panel.getByRole('button', { name: /^New awards/ })).toBeVisible();
  await page.waitForTimeout(500);
  const newDeal = await pointOn(panel.getByRole('button', { name: 'New Deal' }));
  await page.keyboard.press('z');
  await expect(panel).toBeHidden();

  // A click on the felt, and then the panel appears there.
  const click = await quickClicks(page);
  await click(newDeal);
  await button(page, 'Finish').evaluate((element: HTMLElement) => element.click());
  await expect(panel).toBeVisible();
  await click(newDeal);
  await page.waitForTimeout(400);
  await expect(panel).toBeVisible();

  const again = await quickClicks(page);
  await baize.table.changedBy(() => again(newDeal));
  await again(newDeal);
  await page.waitForTimeout(200);
  expect(await page.locator('.remark').count()).toBe(0);
  await answered(page);
  await expect(status(page, 'Moves')).toHaveText('0');
});

test('a slow double click that the system counts does not close the screen that it opened', async ({
  baize,
}) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings });
  const at = await pointOn(page.locator('[data-command="settings"]').first());
  const click = await quickClicks(page, 'mouse', 480);
  await click(at, 1);
  await expect(page.getByRole('dialog')).toBeVisible();
  await click(at, 2);
  await page.waitForTimeout(200);
  await expect(page.getByRole('dialog')).toBeVisible();
  await click(at, 1);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test("quick clicks on the calendar's arrows each turn a month", async ({ baize }) => {
  const page = await baize.open({ settings, now: '2026-12-07T12:00Z' });
  await page.keyboard.press('Shift+C');
  for (const [name, clicks, month] of [
    ['Month before', 4, 'August 2026'],
    ['Month after', 3, 'November 2026'],
  ] as const) {
    const [at, click] = [await pointOn(button(page, name)), await quickClicks(page, 'mouse', 40)];

    for (let count = 1; count <= clicks; count++) await click(at, count);
    await expect(page.locator('#month-name')).toHaveText(month);
  }
});

test("quick clicks on Show Me's Next each make a move", async ({ baize }) => {
  const page = await baize.open({ game: 'black-hole', deal: 1, settings });
  await page.keyboard.press('Shift+H');
  await button(page, 'Show Me').click();
  await expect(page.getByRole('banner')).toContainText('moves to go');
  const [at, click] = [await pointOn(button(page, 'Next')), await quickClicks(page, 'mouse', 60)];
  for (let count = 1; count <= 5; count++) await click(at, count);
  await expect(status(page, 'Moves')).toHaveText('5');
});

test('a finger that lifts does not tap what appeared under it meanwhile', async ({ baize }) => {
  const page = await baize.open({ game: 'freecell', deal: 1, settings, touch: true });
  await page.keyboard.press('l');
  const at = await pointOn(button(page, 'Cancel'));
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeVisible();

  const devTools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await devTools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [at],
    timestamp,
  });
  await page.keyboard.press('l');
  await expect(button(page, 'Cancel')).toBeVisible();
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  await page.waitForTimeout(200);
  await expect(button(page, 'Cancel')).toBeVisible();
});

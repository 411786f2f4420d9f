import type { Locator } from '@playwright/test';
import { dealCode } from '#shared/records/deal-code';
import { INSTANT, openAtDeadEnd, seedCertainWin, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('a refusal says why, a restart or new deal is undone, and pause blocks play', async ({
  baize,
}) => {
  const page = await baize.open({
    game: 'smokey',
    deal: 1,
    settings: { ...INSTANT, autoMove: 'off' },
  });
  const { table } = baize;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const dealt = await table.piles();
  await expect(status(page, 'Passes left')).toHaveText('2');
  await table.gesture('t1-t3');
  await expect(page.locator('.remark')).toContainText('ten of clubs');

  await table.play('s', 't2-f1');
  const played = await table.piles();
  await table.changedBy(() => press('Restart'));
  expect(await table.piles()).toEqual(dealt);
  await table.changedBy(() => press('Undo'));
  expect(await table.piles()).toEqual(played);
  await table.changedBy(() => page.keyboard.press('n'));
  await table.changedBy(() => page.keyboard.press('ControlOrMeta+z'));
  expect(await table.piles()).toEqual(played);
  await expect(status(page, 'Moves')).toHaveText('2');

  await expect(status(page, 'Time')).not.toHaveText('0:00');
  await press('Pause');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
  const stoppedAt = await status(page, 'Time').innerText();
  await table.click('s');
  await page.keyboard.press('z');
  await page.waitForTimeout(1100);
  await expect(status(page, 'Time')).toHaveText(stoppedAt);
  expect(await table.piles()).toEqual(played);
  await press('Resume');
  await expect(page.getByRole('application')).toBeFocused();
  await table.changedBy(() => page.keyboard.press('d'));
});

test('a dead end offers undo, restart and a new deal', async ({ baize }) => {
  const page = await openAtDeadEnd(baize);
  const notice = page.getByRole('region', { name: 'Dead end' });
  for (const name of ['Undo', 'Restart']) {
    await baize.table.changedBy(() => notice.getByRole('button', { name }).click());
    await expect(notice).toBeHidden();
    await expect(status(page, 'Moves')).toHaveText('0');
    await expect(status(page, 'Deal')).toHaveText('3');
    await baize.table.play('t7-f1');
  }
  await notice.getByRole('button', { name: 'New Deal' }).click();
  await expect(status(page, 'Deal')).not.toHaveText('3');
});

test('in the smallest window, words to the player cover none of the table', async ({ baize }) => {
  const page = await openAtDeadEnd(baize, { size: { width: 800, height: 600 } });
  const table = (await page.getByRole('application').boundingBox())!;
  async function expectUnderTable(words: Locator) {
    const { x, y, width, height } = (await words.boundingBox())!;
    expect(y).toBeGreaterThanOrEqual(table.y + table.height);
    expect([x >= 0, x + width <= 800, y + height <= 600]).toEqual([true, true, true]);
    expect(await page.getByRole('application').boundingBox()).toEqual(table);
  }
  await expectUnderTable(page.getByRole('region', { name: 'Dead end' }));

  await baize.table.gesture('t1-f1');
  await expect(page.locator('.remark')).toBeVisible();

  await page.keyboard.press('h');
  await expectUnderTable(page.getByRole('region', { name: 'Advice' }));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.locator('.advice')).toBeHidden();
  await expect(status(page, 'Moves')).toBeVisible();

  await baize.table.gesture('t1-f1');
  await expectUnderTable(page.locator('.remark'));
});

test('a dialog keeps shortcuts from the native menu, but not from a text field', async ({
  baize,
}) => {
  const page = await baize.open({ settings: INSTANT });
  await page.keyboard.press('l');
  const field = page.getByRole('textbox', { name: 'Deal number' });
  await expect(field).toBeFocused();
  const passesOn = (key: string, metaKey: boolean) =>
    page.evaluate(
      (init) => document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', init)),
      { key, metaKey, bubbles: true, cancelable: true },
    );
  expect(await passesOn('n', true)).toBe(false);
  expect(await passesOn('n', false)).toBe(true);
  expect(await passesOn('z', true)).toBe(true);
  expect(await passesOn('v', true)).toBe(true);
  await page.getByRole('button', { name: 'Cancel' }).focus();
  expect(await passesOn('z', true)).toBe(false);
  await expect(field).toBeVisible();
});

test('Finish wins a certain game, and the result is shown', async ({ baize }) => {
  seedCertainWin(baize);
  const page = await baize.open({ game: 'freecell', settings: INSTANT });
  await page.getByRole('button', { name: 'Finish' }).click();
  const panel = page.getByRole('region', { name: 'You won' });
  await expect(panel).toBeFocused();
  await expect(panel).toContainText('Moves52');
  await expect(panel).toContainText('Time2:05');
  await panel.getByRole('button', { name: 'New Deal' }).click();
  await expect(panel).toBeHidden();
  await expect(page.getByRole('application')).toBeFocused();
});

test('a deal is chosen by number, under house rules', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 5, settings: INSTANT });
  await status(page, 'Deal').click();
  const number = page.getByRole('textbox', { name: 'Deal number' });
  await number.fill('0');
  await number.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 1 to 2,147,483,647');

  await number.fill('1');
  await page.getByRole('radiogroup', { name: 'Cards drawn' }).getByLabel('2').check();
  await page.getByRole('radiogroup', { name: 'Passes' }).getByLabel('3').check();
  await baize.table.changedBy(() =>
    page.getByRole('button', { name: 'Deal', exact: true }).click(),
  );
  await expect(status(page, 'House rules')).toHaveText('draw 2, 3 passes');
  await expect(status(page, 'Passes left')).toHaveText('2');
  await baize.table.changedBy(() => page.keyboard.press('d'));
  expect((await baize.table.piles()).w).toEqual(['9C', 'QS']);
});

test("a daily's table leads back to the game that was left, and New can be undone", async ({
  baize,
}) => {
  const page = await baize.open({
    game: 'smokey',
    deal: 1,
    settings: INSTANT,
    now: '2026-12-07T12:00Z',
  });
  const { table } = baize;
  await table.play('s');
  const left = await table.piles();
  await table.changedBy(() => page.keyboard.press('c'));
  const daily = await table.piles();
  await table.changedBy(() => page.keyboard.press('n'));
  await expect(page.locator('.remark')).toContainText('This is an ordinary deal.');
  await table.changedBy(() => page.keyboard.press('z'));
  expect(await table.piles()).toEqual(daily);

  await table.changedBy(() => page.getByRole('button', { name: 'Back to Smokey' }).click());
  expect(await table.piles()).toEqual(left);
  await expect(page.getByRole('button', { name: 'Back to' })).toBeHidden();
});

test('a win that is undone and redone keeps its time', async ({ baize }) => {
  seedCertainWin(baize);
  const page = await baize.open({ game: 'freecell', settings: INSTANT });
  const panel = page.getByRole('region', { name: 'You won' });
  await page.keyboard.press('f');
  await expect(panel).toContainText('Time2:05');
  await baize.table.changedBy(() => page.keyboard.press('z'));
  await page.waitForTimeout(1100);
  await baize.table.changedBy(() => page.keyboard.press('y'));
  await expect(panel).toContainText('Time2:05');
});

test('in the smallest window, the fullest status line loses nothing', async ({ baize }) => {
  const settings = { ...INSTANT, deals: 'winnable', showOutlook: true } as const;
  const page = await baize.open({ game: 'klondike', settings, size: { width: 800, height: 600 } });
  const lost = () =>
    page.locator('.status-line').evaluate((line) => {
      const room = line.getBoundingClientRect();
      const figures = line.lastElementChild!.getBoundingClientRect();
      const isWhole = (item: Element) => {
        const words = document.createRange();
        words.selectNodeContents(item);
        const { top, right, bottom } = words.getBoundingClientRect();
        const end = item.parentElement === line.firstElementChild ? figures.left : innerWidth;
        return top >= room.top && bottom <= innerHeight && right <= end;
      };
      const items = [...line.querySelectorAll('.status-group > *')];
      return items.filter((item) => !isWhole(item)).map((item) => item.textContent);
    });

  await page.keyboard.press('l');
  await page.getByRole('textbox').fill(dealCode('klondike.d2.p5', 2_147_483_647));
  await page.keyboard.press('Enter');
  await expect(status(page, 'House rules')).toHaveText('draw 2, 5 passes');
  await expect(status(page, 'Outlook')).toHaveText('Off for this game');
  await expect(status(page, 'Proof')).toBeVisible();
  expect(await lost()).toEqual([]);

  await baize.table.changedBy(() => page.keyboard.press('c'));
  await expect(status(page, 'Daily challenge')).toBeVisible();
  expect(await lost()).toEqual([]);
});

import type { Page } from '@playwright/test';
import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

const BY_HAND = { ...INSTANT, autoMove: 'off' } as const;
const movesOf = (line: string) => line.trim().split(/\s+/);

const SMOKEY_1 = movesOf(`
  t2-f1 s s s s s w-t6 s s w-f1 s s s s s w-f2 t1-f2 t5-t1 t7-t5 s s s s w-t5 s s w-f3 t6-f3 t6-f1
  s w-t2 w-t2 s w-t1 t7-t1 t7-t6 w-t1 s s s s s s s s w-f3 s w-t1 t2-t1:2 s s s w-f2 t5-f2 t5-t1:2
  s s w-f3 t7-f3 t7-f1 t4-f1 t4-f4 w-f1 w-f4 w-f4 t7-f4 t1-f4 t4-t6 t6-t4:3 t1-f4 t1-f4 t5-t1
  t6-t4 s s w-f2 t2-t6 t5-t2 t5-f2 t1-f2 t1-f4 t1-f4 t1-f4 t6-t1:2 t3-t6 t3-f1 t3-f3 t4-f3 t4-f1
  w-f3 t4-f1 s w-f4 t1-t7:3 t1-f4 t2-f4 t4-f1 t4-f1 w-f1 w-f3 t6-f3 t6-f3 s w-f3 t6-f1 s w-f2
  t7-f2 t7-f2 t7-f2 t7-f2 t1-f2 s w-f3`);

const KLONDIKE_1 = movesOf(`
  t2-f1 t2-t3 t5-t2 t4-t5 t4-f2 t4-t3 s s w-t2 s s s s s s w-f2 w-f1 t6-f1 w-f2 s s s s w-f3 t1-f3
  s s s w-t4 s s s w-f4 s s s w-t2 t6-t2 t5-t6:2 t5-t3 t5-t1 s w-t1 s s s s s s s w-f4 s w-f3 s
  w-t3 t7-t3 t3-t7:6 t7-t1:7 t7-t4 s s s s w-f3 w-f3 t5-f3 s s s s s s s s w-f4 s s w-f4 t7-f4
  t7-f1 t7-f2 t6-f1 t1-f2 t6-f2 t1-f1 t3-f1 t3-f4 t6-f4 t1-f3 t1-f1 t4-f1 t2-f1 s s w-f2 s w-f2
  w-f4 w-f2 t4-f2 t4-f1 w-f4 s s w-f3 t1-f3 t6-f3 t1-t2 t1-f3 t7-f3 t2-t1:2 t2-f1 t2-f3 t1-f4
  t6-f4 t1-f2 t1-f4 t6-f1 w-f2 t1-f2 s w-f4`);

test('Smokey is won with the mouse', async ({ baize }) => {
  const page = await baize.open({ game: 'smokey', deal: 1, settings: BY_HAND });
  await baize.table.play(...SMOKEY_1);
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
});

const focused = (page: Page) =>
  page.evaluate(() => {
    const active = document.getElementById(
      document.activeElement!.getAttribute('aria-activedescendant')!,
    )!;
    return {
      pile: active.closest<HTMLElement>('[data-pile]')!.dataset.pile,
      label: active.ariaLabel,
    };
  });

/** Columns and the waste have keys of their own, and the foundations follow the waste. */
async function goTo(page: Page, pile: string): Promise<void> {
  await page.keyboard.press(pile[0] === 't' ? pile[1] : 'w');
  for (let step = 0; pile[0] === 'f' && step < Number(pile[1]); step++) {
    await page.keyboard.press('ArrowRight');
  }
}

test('Klondike is won by keyboard alone', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: BY_HAND });
  for (const move of KLONDIKE_1) {
    const [from, to, count = '1'] = move.split(/[-:]/);
    if (to) {
      await goTo(page, from);
      for (let depth = 1; depth < Number(count); depth++) await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Space');
      await goTo(page, to);
    }
    await baize.table.changedBy(() => page.keyboard.press(to ? 'Space' : 'd'), move);
  }
  await expect(page.locator('.table-speech')).toContainText('You won.');
});

test('the keyboard shows where it is, and piles, cards and moves are spoken', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: BY_HAND });
  const [cursor, lastSaid] = [
    page.locator('.table-cursor'),
    page.locator('.table-speech p').last(),
  ];
  await expect(cursor).toBeHidden();
  await page.keyboard.press('ArrowRight');
  expect(await focused(page)).toEqual({
    pile: 't2',
    label: 'Column 2: ace of spades, 1 face down',
  });
  const { x, y, width } = (await page.locator('[data-card="AS"]').boundingBox())!;
  expect(await cursor.boundingBox()).toMatchObject({ x, y: expect.closeTo(y, 0), width });
  await page.keyboard.press('Enter');
  await expect(lastSaid).toHaveText('Ace of spades to foundation 1. Turned up nine of diamonds.');

  await page.keyboard.press('m');
  await page.keyboard.press('Space');
  await expect(lastSaid).toHaveText('Picked up two of diamonds. Can go to column 6.');
  await page.keyboard.press('Escape');
  await expect(lastSaid).toHaveText('Put back.');
  for (const key of ['Space', 'm', 'Space']) await page.keyboard.press(key);
  await expect(lastSaid).toHaveText('Two of diamonds to column 6.');
  await page.keyboard.press('ArrowUp');
  expect(await focused(page)).toEqual({ pile: 't6', label: 'three of spades' });
  await page.keyboard.press('Enter');
  await expect(lastSaid).toHaveText('The three of spades has nowhere to go.');
});

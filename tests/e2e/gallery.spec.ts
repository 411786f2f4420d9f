import type { Page } from '@playwright/test';
import { GAMES } from '#shared/games/catalogue';
import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

const tiles = (page: Page) => page.locator('[data-game]');
const shelf = (page: Page, name: string) => page.getByRole('tab', { name });
const count = (page: Page) => page.getByRole('tabpanel').getByRole('status');
const shown = (page: Page) =>
  tiles(page).evaluateAll((all) => all.map((tile) => tile.getAttribute('data-game')));

test('the gallery is browsed, searched and played from by keyboard', async ({ baize }) => {
  const page = await baize.open({ settings: INSTANT });
  const { keyboard } = page;
  await keyboard.press('g');
  await expect(shelf(page, 'Well known')).toHaveAttribute('aria-selected', 'true');
  await expect(count(page)).toHaveText(`${GAMES.filter(({ tier }) => tier === 1).length} games`);
  expect((await shown(page)).slice(0, 4)).toEqual(['klondike', 'spider', 'freecell', 'pyramid']);
  expect(await shown(page)).not.toContain('klondike-draw-3');
  await expect(tiles(page).first().locator('canvas[data-painted]')).toBeVisible();

  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowRight');
  await expect(tiles(page).nth(1)).toBeFocused();
  await keyboard.press('End');
  await expect(tiles(page).last()).toBeFocused();
  await expect(tiles(page).last()).toBeInViewport({ ratio: 1 });

  await keyboard.type('frecell');
  await expect(tiles(page).first()).toHaveAccessibleName('FreeCell');
  await keyboard.press('ArrowDown');
  await keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'FreeCell' })).toBeVisible();
  await keyboard.press('Escape');
  await expect(tiles(page).first()).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('FreeCell');
  await expect(baize.table.pile('c4')).toBeAttached();
  await expect(page.getByRole('application')).toBeFocused();

  await keyboard.press('g');
  await page.getByRole('searchbox').fill('qqqqq');
  await expect(page.getByText('No game here matches “qqqqq”.')).toBeVisible();
  await page.getByRole('button', { name: 'Show All Games' }).click();
  await expect(count(page)).toHaveText(`${GAMES.length} games`);
});

test('the gallery filters, surprises, and remembers what the player likes', async ({ baize }) => {
  let page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT });
  await baize.table.play('s');
  await page.getByRole('heading', { level: 1 }).getByRole('button').click();
  await page.getByRole('button', { name: 'Favourite: FreeCell', exact: true }).click();

  const doubleYukons = GAMES.filter(({ family, rules }) => family === 'Yukon' && rules.decks === 2);
  await shelf(page, 'Yukon').click();
  await page.getByRole('combobox', { name: 'Decks' }).selectOption({ label: '2 decks' });
  await expect(count(page)).toHaveText(`${doubleYukons.length} games`);
  await page.getByRole('button', { name: 'Surprise Me' }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Klondike');
  const name = await page.getByRole('heading', { level: 1 }).innerText();
  const surprise = doubleYukons.find((game) => game.name === name);
  expect(surprise).toBeDefined();

  page = await baize.open();
  await page.keyboard.press('g');
  await shelf(page, 'Favourites').click();
  await expect.poll(() => shown(page)).toEqual(['freecell']);
  await shelf(page, 'Recent').click();
  await expect.poll(() => shown(page)).toEqual([surprise!.id, 'klondike']);
  await shelf(page, 'In progress').click();
  await page.getByRole('button', { name: 'Klondike', exact: true }).click();
  await expect.poll(async () => (await baize.table.piles()).w).toEqual(['9C']);
});

test('the rules follow house rules, and lead to related games', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT });
  const rules = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(rules).toContainText('alternating colours');
  await expect(rules.getByRole('heading', { name: 'Tips' })).toBeAttached();
  await rules.getByRole('button', { name: 'House Rules' }).click();
  await page.getByRole('radiogroup', { name: 'Cards drawn' }).getByLabel('2').check();
  await baize.table.changedBy(() => page.keyboard.press('Enter'));

  await page.keyboard.press('F1');
  await expect(rules).toContainText('With your house rules: draw 2.');
  await expect(rules).toContainText('two cards at a time');
  await rules.getByRole('button', { name: /^Trigon/ }).click();
  await expect(rules).toHaveAccessibleName('Trigon');
  await expect(rules).toContainText('build down in suit');
  await expect(rules.getByRole('button', { name: 'Back to Klondike' })).toBeVisible();
  await rules.getByRole('button', { name: 'Play Trigon' }).click();
  await expect(page).toHaveTitle('Trigon – Baize');
});

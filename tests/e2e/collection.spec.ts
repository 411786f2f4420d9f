import { INSTANT, seedCertainWin } from './harness/scenes';
import { expect, test } from './harness/test';

test('a win is collected, and the collection can be hidden', async ({ baize }) => {
  seedCertainWin(baize);
  const page = await baize.open({ game: 'freecell', settings: INSTANT });
  const shelf = (name) => page.getByRole('tab', { name });
  const freecell = page.locator('[data-game="freecell"]');
  const suggestion = page.getByText('is one rule away from FreeCell');

  await page.keyboard.press('f');
  await page.getByRole('button', { name: /^New awards: First Win/ }).click();
  await expect(page.locator('[data-award="first-win"]')).toContainText('Earned');
  await expect(page.locator('[data-award="locksmith"]')).toContainText('1 of 25');
  await page.keyboard.press('Escape');

  await page.keyboard.press('g');
  await expect(freecell).toHaveAccessibleDescription(/Won\./);
  await expect(shelf(/^FreeCell 1 of \d+ won/)).toBeVisible();
  await page.getByRole('button', { name: 'Favourite: FreeCell', exact: true }).click();
  await expect(suggestion).toBeVisible();
  await shelf('Not yet won').click();
  await expect(page.locator('[data-game="klondike"]')).toBeVisible();
  await expect(freecell).toHaveCount(0);
  await shelf('Tours').click();
  const tour = page.getByRole('region', { name: 'From Cell to Cell' });
  await expect(tour).toContainText('1 of 4 won');
  await tour.getByRole('button', { name: 'Eight Off', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Eight Off');

  await page.keyboard.press(',');
  await page.getByRole('tab', { name: 'Display' }).click();
  await page.getByRole('switch', { name: 'Show the collection' }).uncheck();
  await page.keyboard.press('Escape');
  await page.keyboard.press('g');
  await expect(freecell).toBeVisible();
  await expect(shelf('Tours')).toHaveCount(0);
  // The filter of odds is no part of the collection.
  await expect(page.getByRole('dialog')).not.toContainText(
    /(?<!usually |seldom )\bwon\b|one rule away/i,
    {
      useInnerText: true,
    },
  );
});

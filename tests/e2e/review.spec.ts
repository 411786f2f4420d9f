import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('a dead end is reviewed, its blunder tried again, and the game left as it was', async ({
  baize,
}) => {
  const page = await baize.open({ game: 'freecell', deal: 1, settings: INSTANT });
  await baize.table.play('t2-c1', 't2-c2', 't2-c3', 't2-c4');
  const piles = await baize.table.piles();
  await page.getByRole('button', { name: 'Review' }).click();

  const review = page.getByRole('dialog');
  const button = (name) => review.getByRole('button', { name, exact: true });
  await expect(review.getByRole('heading', { level: 3 })).toHaveText(
    'The game was lost at move 3.',
  );
  await expect(review.locator('[data-mark="made"]')).toHaveAttribute('data-move', 't2-c3');
  await expect(review.locator('[data-mark="better"]')).toBeVisible();
  await review.getByRole('slider').click({ position: { x: 2, y: 30 } });
  await expect(review).toContainText('Move 0 of 4');

  const drag = (from, to) =>
    review
      .locator(`[data-pile="${from}"] [data-card]`)
      .last()
      .dragTo(review.locator(`[data-pile="${to}"]`), { steps: 4 });
  await button('Try move 3 again').click();
  await expect(review.locator('[data-mark]')).toHaveCount(1);
  await drag('t2', 'c4');
  await expect(review).toContainText('That move gives away chances too.');
  await button('Try Again').click();
  await drag('c1', 't2');
  await expect(review).toContainText('Yes, that move keeps your chances.');

  await page.keyboard.press('Escape');
  await expect(button('Play From Here')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(review).toBeHidden();
  expect(await baize.table.piles()).toEqual(piles);
  await expect(status(page, 'Moves')).toHaveText('4');
});

import { INSTANT, seedCertainWin, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('TriPeaks shows its run and its points, and both hide with the score', async ({ baize }) => {
  const page = await baize.open({ game: 'tripeaks', deal: 1, settings: INSTANT });
  // Points are gone in a second, so each is held as it appears.
  await page.evaluate(() =>
    document.addEventListener('animationstart', ({ target }) => {
      if (target.dataset.points) for (const each of target.getAnimations()) each.pause();
    }),
  );
  await baize.table.play('t21-f1', 't23-f1', 't26-f1');
  const points = page.locator('[data-points="f1"]');
  await expect(points).toHaveText('+500');
  const [label, card] = [await points.boundingBox(), await baize.table.point('f1')];
  expect(Math.hypot(label.x - card.x, label.y - card.y)).toBeLessThan(50);
  await expect(status(page, 'Run')).toHaveText('3');
  await expect(status(page, 'Score')).toHaveText('900');

  const hidden = await baize.open({ settings: { ...INSTANT, showScore: false } });
  await baize.table.play('t28-f1');
  await expect(hidden.locator('.points').or(status(hidden, 'Run'))).toHaveCount(0);
});

test('a clean win is marked, and the bankroll follows a game for stakes', async ({ baize }) => {
  seedCertainWin(baize);
  const page = await baize.open({ game: 'klondike-vegas', deal: 1, settings: INSTANT });
  await expect(status(page, 'Bankroll')).toHaveText('$0');
  await baize.table.play('t2-f1');
  await page.keyboard.press('n');
  await expect(status(page, 'Bankroll')).toHaveText('−$47');

  const later = await baize.open({ game: 'freecell' });
  await later.keyboard.press('f');
  const panel = later.getByRole('region', { name: 'You won' });
  await expect(panel).toContainText('No hints or undos');
  await expect(panel).toContainText('1468');
  await later.keyboard.press('Shift+P');
  const past = later.getByRole('dialog', { name: 'Past Games' });
  await expect(past).toContainText('Bankroll −$47');
  await expect(past.getByRole('row', { name: /FreeCell/ })).toContainText('No hints or undos');
});

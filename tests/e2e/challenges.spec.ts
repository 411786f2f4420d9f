import { firstExtra } from '../support/extras';
import { audit } from './harness/audit';
import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

test('a quick challenge is chosen, resumed after a kill, and its goal is reached', async ({
  baize,
}) => {
  const { date, line } = firstExtra('quick', 'run', 'golf');
  const where = { now: `${date}T12:00Z`, timeZone: 'UTC', size: { width: 800, height: 600 } };
  let page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT, ...where });
  await page.keyboard.press('Shift+C');
  await page.getByRole('radio', { name: /Golf Quick/ }).click();
  await baize.table.changedBy(() =>
    page.getByRole('button', { name: 'Play', exact: true }).click(),
  );
  await baize.table.play(...line.slice(0, -1));
  const progress = await status(page, 'Goal').textContent();
  await audit(page, 'A goal on the table');

  await baize.kill();
  page = await baize.open(where);
  await expect(status(page, 'Goal')).toHaveText(progress);
  await expect(page.getByText(/^Your goal: Play \d+ cards in a row/)).toBeAttached();
  await baize.table.play(line.at(-1));
  await expect(page.getByRole('region', { name: 'Goal reached' })).toContainText(
    '9 to go for bronze',
  );
  await page.keyboard.press('Shift+C');
  await expect(page.getByRole('gridcell', { name: /Also won: Quick challenge/ })).toBeFocused();
});

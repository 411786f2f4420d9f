import { boardText } from '../support/boards';
import { audit } from './harness/audit';
import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

const BY_HAND = { ...INSTANT, autoMove: 'off' } as const;

test('a board from the middle of a game is pasted and won', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: BY_HAND });
  const board = boardText('freecell-solver.txt');
  await page.evaluate((text) => navigator.clipboard.writeText(text), board.replace('QD', 'QS'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('alert')).toContainText('QS is there twice, on lines 4 and 5');
  await page.getByRole('textbox').fill(board);
  await expect(page.getByRole('combobox', { name: 'Which game is it?' })).toBeVisible();
  await audit(page, 'A pasted board');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`{"format":"baize-backup",${' '.repeat(200_000)}`], 'b.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('That is a backup.');
  await expect(page.getByRole('textbox')).toHaveValue(board);
  await page.getByRole('textbox').fill(`${board}\n`);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(baize.table.pile('c1').locator('[data-card="KD"]')).toBeAttached();
  await baize.table.atRest();
  await baize.table.play('t1-f2', 't3-f2', 'c1-f2');

  await baize.kill();
  const again = await baize.open();
  await baize.table.play('t1-f3', 't2-f4', 't1-f4', 't2-f3');
  await expect(again.getByRole('heading', { name: 'You won' })).toBeVisible();
  await expect(again.getByText('A brought deal stays out of your statistics.')).toBeVisible();
});

test('a position is set up by typing and clicking, and copied as text', async ({ baize }) => {
  const page = await baize.open({ game: 'freecell', deal: 1, settings: BY_HAND });
  await page.keyboard.press('ControlOrMeta+O');
  await page.getByRole('tab', { name: 'Set Up by Hand' }).click();
  await page.getByText('Mid-game').click();
  await page.locator('[data-sketched="f1"]').click();
  await page.keyboard.type('kc kd kh js');
  await expect(page.getByText('2 cards to place')).toBeVisible();
  await page.locator('[data-sketched="t2"]').click();
  await page.getByRole('button', { name: 'queen of spades' }).dblclick();
  await page.keyboard.type('ks');
  await page.getByRole('button', { name: 'Clear the Table' }).click();
  await expect(page.getByText('52 cards to place')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).press('Enter');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => (await baize.table.piles()).t2).toEqual(['QS', 'KS']);

  await page.locator('.app-tools [aria-haspopup="menu"]').click();
  await page.getByRole('menuitem', { name: 'Copy Position' }).click();
  await expect.poll(() => baize.clipboard()).toMatch(/^Foundations: C-K D-K H-K S-J/);
});

import { rmSync } from 'node:fs';
import { expect, test } from './harness/test';

const NAME = '<b>Smoke</b> & { $mirrors }';

test('Klondike becomes Smokey, then a new game that is played and opened elsewhere', async ({
  baize,
}) => {
  let page = await baize.open({ game: 'klondike', deal: 1, settings: { autoMove: 'off' } });
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const answer = (path: string, label: string) =>
    page.locator(`[data-question="${path}"] select`).selectOption({ label });
  await page.keyboard.press('i');
  await click('Make My Own Version…');
  const preview = page.getByRole('region', { name: 'Preview of the game' });
  await expect(preview).toContainText('These are the rules of Klondike.');

  await answer('tableau.build.suits', 'the same colour');
  await answer('tableau.groups', 'a run of one suit');
  await answer('stock.passes', '3');
  await expect(preview).toContainText('These are the rules of Smokey.');

  await answer('foundations.0.count', '3');
  await expect(page.locator('[data-question="foundations"]')).toContainText('room for only 39');
  await answer('foundations.0.count', '4');
  await page.getByRole('switch', { name: 'Use cells' }).check();
  await expect(preview).not.toContainText('Smokey');
  await expect(preview).toContainText(/The solver has tried \d+ of 100 deals|Of 100 deals/);
  await page.getByRole('textbox', { name: 'Name' }).fill(NAME);
  await click('Save and Play');

  async function parkACard() {
    await expect(page.locator('[data-pile="c2"]')).toBeAttached();
    await baize.table.atRest();
    await baize.table.play('t7-c1');
    await expect(page.locator('[data-pile="c1"] [data-card]')).toHaveCount(1);
  }
  await parkACard();
  await page.keyboard.press('i');
  await expect(page.getByRole('heading', { name: NAME, exact: true })).toBeVisible();
  const file = await baize.savedFile(() => click('Share as a File…'));

  await baize.quit();
  rmSync(baize.folder, { recursive: true });
  page = await baize.open({ settings: { autoMove: 'off' } });
  await page.keyboard.press('g');
  await page.getByRole('tab', { name: 'My games' }).click();
  await baize.pickFile(() => click("Open a Game's File…"), file);
  await click(`Play ${NAME}`);
  await parkACard();

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, file);
  await expect(page.getByRole('dialog')).toContainText(`You already have this game, as ${NAME}.`);
});

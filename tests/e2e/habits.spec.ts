import { INSTANT } from './harness/scenes';
import { expect, test } from './harness/test';

test('a card is selected and put down, double-clicked, and sent home, at twice the size', async ({
  baize,
}) => {
  const settings = { ...INSTANT, autoMove: 'off', clicks: 'select', size: 200 };
  const page = await baize.open({ game: 'freecell', deal: 2, settings });
  const { table } = baize;
  const top = async (pile) => (await table.piles())[pile].at(-1);
  const at = async (pile) => Object.values(await table.point(pile));

  const card = await top('t2');
  await table.click('t2');
  await table.changedBy(() => table.click('c3'));
  expect(await top('c3')).toBe(card);

  const piles = await table.piles();
  const ace = Object.keys(piles).find((name) => piles[name].at(-1)?.startsWith('A'));
  await table.changedBy(async () => page.mouse.click(...(await at(ace)), { button: 'right' }));
  expect(await top('f1')).toBe(piles[ace].at(-1));

  await table.changedBy(async () => page.mouse.dblclick(...(await at('t5'))));
  expect((await table.piles()).t5).toEqual(piles.t5.slice(0, -1));
});

test('variants are beside New and on one tile, and each keeps its game', async ({ baize }) => {
  const page = await baize.open({ game: 'spider', deal: 1, settings: INSTANT });
  const name = page.getByRole('heading', { level: 1 });
  async function choose(choice) {
    await page.getByRole('button', { name: 'Variant and difficulty' }).click();
    await page.getByRole('menuitemradio', { name: choice }).click();
  }
  await baize.table.play('s');
  const begun = await baize.table.piles();
  await page.getByRole('banner').getByRole('button', { name: '1 suit', exact: true }).click();
  await expect(name).toHaveText('Spider (1 Suit)');
  await baize.table.changedBy(() => choose('Winnable'));
  await expect(page.locator('[data-status="Proof"]')).toContainText('Winnable');

  await page.keyboard.press('g');
  await expect(page.locator('[data-game^="spider-"]')).toHaveCount(1);
  await page.getByRole('dialog').getByRole('button', { name: '4 suits' }).click();
  await expect(name).toHaveText('Spider');
  await choose('Random');
  await expect(page.locator('.remark')).toHaveText('New will deal at random.');
  expect(await baize.table.piles()).toEqual(begun);
});

test('keys step the size, and leave a screen open', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings: INSTANT });
  await page.keyboard.press(',');
  await page.getByRole('tab', { name: 'Display' }).click();
  const chosen = page.getByRole('combobox', { name: 'Size' }).locator(':checked');
  for (const [key, size] of [
    ['=', '125%'],
    ['+', '150%'],
    ['-', '125%'],
    ['0', 'Automatic'],
  ]) {
    await page.keyboard.press(`Control+${key}`);
    await expect(chosen).toHaveText(size);
  }
});

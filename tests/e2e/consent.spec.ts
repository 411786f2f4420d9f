import { interceptHost } from './harness/connection';
import { INSTANT, seedCertainWin, status } from './harness/scenes';
import { expect, test } from './harness/test';

const settings = { ...INSTANT, autoMove: 'off' };
const MARKING_KEYS = ['o', 'b', 'Shift+H'];

const assisted = (page) => page.getByRole('contentinfo').getByText('Assisted');
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('no key marks or plays a game that is paused, under a dialog or won', async ({ baize }) => {
  seedCertainWin(baize);
  let page = await baize.open({ game: 'freecell', settings });
  await baize.table.play('t5-f1', 't6-f2');
  await baize.table.changedBy(() => page.keyboard.press('z'));
  const piles = await baize.table.piles();
  const everyKey = [...MARKING_KEYS, 'h', 'z', 'y', 'f', 'd', 'ControlOrMeta+z'];

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const key of [...everyKey, 'n', 'Shift+R', 'c']) await page.keyboard.press(key);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('p');
  await page.keyboard.press('o');
  await expect(page.locator('.remark')).toHaveText('The game is paused.');
  for (const key of everyKey) await page.keyboard.press(key);

  page = await baize.open();
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  expect(await baize.table.piles()).toEqual(piles);

  await page.keyboard.press('f');
  await expect(page.getByRole('region', { name: 'You won' })).toBeFocused();
  for (const key of MARKING_KEYS) await page.keyboard.press(key);
  await expect(page.locator('.remark')).toHaveText('The game is already won.');
  await expect(assisted(page)).toBeHidden();
  await baize.table.changedBy(() => button(page.getByRole('main'), 'New Deal').click());
  await expect(status(page, 'Outlook')).toHaveCount(0);
  await expect(assisted(page)).toBeHidden();
});

test('agreeing to "Can I still win?" marks one game', async ({ baize, host }) => {
  // No deal of Golf opens on a dead end, which would take the outlook's place.
  const page = await baize.open({ game: 'golf', deal: 1, settings });
  await page.keyboard.press(',');
  await page.getByRole('tab', { name: 'Deals and help' }).click();
  await expect(page.getByRole('switch')).toHaveAccessibleDescription(/marks the game on the table/);
  await page.keyboard.press('Escape');

  await page.keyboard.press('o');
  await expect(page.getByRole('dialog')).toContainText('for this game only');
  await button(page, 'Turn On').click();
  await expect(assisted(page)).toBeVisible();
  await baize.table.changedBy(() => page.keyboard.press('n'));
  await expect(status(page, 'Outlook')).toHaveText('Off for this game');
  await expect(assisted(page)).toBeHidden();
  await status(page, 'Outlook').click();
  await button(page, 'Cancel').click();
  await baize.table.changedBy(() => page.keyboard.press('z'));
  await expect(assisted(page)).toBeVisible();
  if (host !== 'browser') return;

  // The marked game is still on show, but the key is meant for the deal that is on its way.
  const line = await interceptHost(page);
  await line.hold('newDeal', 'findSolution');
  await page.keyboard.press('n');
  await page.keyboard.press('Shift+H');
  await line.release();
  await expect(page.getByRole('dialog')).toContainText('this game will be marked');
  await expect(assisted(page)).toBeHidden();

  // The question lapses with the game that it was about.
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, 'New Deal').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

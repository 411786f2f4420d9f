import { readFileSync } from 'node:fs';
import { dealCode } from '#shared/records/deal-code';
import { writeBackup } from '../../src-main/services/backup/backup-file';
import { audit } from './harness/audit';
import { INSTANT, status } from './harness/scenes';
import { expect, test } from './harness/test';

const BACKUP = readFileSync(new URL('../fixtures/backup-1.json', import.meta.url), 'utf8');
const settings = { ...INSTANT, autoMove: 'off' };
/** That day's challenge is a game of Klondike. */
const KLONDIKE_DAY = '2026-12-04T12:00Z';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const drawn = (page, count) =>
  page.getByRole('radiogroup', { name: 'Cards drawn' }).getByLabel(String(count));
const press = (baize, key) => baize.table.changedBy(() => baize.page.keyboard.press(key));
const click = (baize, name) => baize.table.changedBy(() => button(baize.page, name).click());

async function openBackup(page) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Backup…' }).click();
}

test("the player's house rules outlast a daily and a code, and each page shows its own", async ({
  baize,
}) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings, now: KLONDIKE_DAY });
  const { keyboard } = page;
  const rules = page.getByRole('dialog', { name: 'Klondike', exact: true });
  await keyboard.press('l');
  await drawn(page, 2).check();
  await press(baize, 'Enter');
  await baize.table.play('s');

  await keyboard.press('Shift+C');
  await button(page, 'Rules of Klondike').click();
  await expect(rules).toContainText('alternating colours');
  await expect(rules).not.toContainText('house rules');
  await click(baize, 'Go to the Challenge');
  await expect(status(page, 'Daily challenge')).toBeVisible();

  await keyboard.press('g');
  await expect(button(page, 'Klondike')).toHaveAccessibleDescription(/^In progress/);
  await button(page, 'Rules: Klondike').click();
  await expect(rules).toContainText('With your house rules: draw 2.');
  await click(baize, 'Continue Klondike');
  await expect(status(page, 'House rules')).toHaveText('draw 2');

  await press(baize, 'c');
  await keyboard.press('l');
  await expect(drawn(page, 2)).toBeChecked();
  await press(baize, 'Enter');
  await expect(status(page, 'House rules')).toHaveText('draw 2');

  await keyboard.press('l');
  await page.getByRole('textbox').fill(dealCode('klondike.p3', 48213));
  await expect(page.getByText('Klondike (3 passes), deal 48213.')).toBeVisible();
  await press(baize, 'Enter');
  await expect(status(page, 'House rules')).toHaveText('3 passes');
  await press(baize, 'n');
  await expect(status(page, 'House rules')).toHaveText('draw 2');
});

test('Surprise Me keeps to the games shown, be they one or none', async ({ baize }) => {
  const page = await baize.open({ game: 'smokey', deal: 1, settings });
  await page.keyboard.press('g');
  await page.getByRole('searchbox').fill('qqqqq');
  await expect(button(page, 'Surprise Me')).toBeDisabled();
  await page.getByRole('searchbox').fill('smokey');
  await button(page, 'Surprise Me').click();
  await expect(page.getByRole('application')).toBeFocused();
  await baize.table.play('s');
  await expect(page).toHaveTitle('Smokey – Baize');
  await expect(status(page, 'Deal')).toHaveText('1');
});

test('past games are watched whatever is clicked, and dealt again as they were', async ({
  baize,
}) => {
  const page = await baize.open({ settings, now: KLONDIKE_DAY });
  const backup = JSON.parse(BACKUP).content;
  const won = backup.results.find(({ variant }) => variant === 'freecell');
  const lost = { ...won, won: false, moves: '', moveCount: 0 };
  const daily = { variant: 'klondike', daily: '2026-12-04', moves: 's s s s', moveCount: 4 };
  backup.gamesInProgress = [];
  backup.results = [
    { ...won, assisted: true },
    { ...lost, id: 'no-moves', variant: 'golf', deal: 1234567 },
    { ...lost, id: 'daily', ...daily },
  ];
  await openBackup(page);
  await page.getByRole('switch').uncheck();
  await baize.pickFile(() => button(page, 'Import…').click(), writeBackup(backup));
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('3 past games');
  await page.keyboard.press('Escape');
  await press(baize, 'c');
  await baize.table.play('s');

  const row = (name) => page.getByRole('row', { name });
  await page.keyboard.press('Shift+P');
  await expect(row('Golf')).toContainText('Deal 1234567');
  await expect(row('Golf').getByRole('button')).toHaveCount(2);
  await button(row('Klondike'), 'Watch').click();
  const replay = page.getByRole('dialog', { name: 'Klondike' });
  await expect(replay).toContainText('Daily challenge, 4 December 2026');
  const clicked = [
    replay.locator('.replay-table'),
    replay.getByRole('heading'),
    replay.getByText('2×'),
    button(replay, 'Move back'),
  ];
  for (const target of clicked) {
    await target.click();
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('slider')).toHaveValue('3');
    await page.keyboard.press('Home');
    await expect(page.getByRole('slider')).toHaveValue('0');
    await page.keyboard.press('ArrowRight');
  }
  await expect(replay.getByLabel('2×')).toBeChecked();
  await button(replay, 'Deal Again').click();
  await expect(status(page, 'Moves')).toHaveText('0');
  await expect(status(page, 'Daily challenge')).toBeVisible();

  await page.keyboard.press('Shift+P');
  await button(row('FreeCell'), 'Deal again').click();
  await expect(page).toHaveTitle('FreeCell – Baize');
  await expect(page.locator('.status-line')).toContainText('Assisted');
});

test('an import that keeps both copies of a game says so, and leads to the other', async ({
  baize,
}) => {
  const page = await baize.open({ game: 'freecell', deal: 1, settings });
  await baize.table.play('t1-c1');
  const exportedPiles = await baize.table.piles();
  await openBackup(page);
  const exported = await baize.savedFile(() => button(page, 'Export…').click());
  await page.keyboard.press('Escape');
  await press(baize, 'z');
  await baize.table.play('t2-c1', 't3-c2');

  await openBackup(page);
  await baize.pickFile(() => button(page, 'Import…').click(), exported);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('both are kept');
  const aside = page.getByRole('region', { name: 'Games set aside' });
  await expect(aside).toContainText('Deal 1 · 1 move');
  await audit(page, 'Games set aside');
  await click(baize, 'Continue');
  expect(await baize.table.piles()).toEqual(exportedPiles);

  await openBackup(page);
  await expect(aside).toContainText('Deal 1 · 2 moves');
  await button(aside, 'Discard').click();
  await button(page.getByRole('dialog', { name: /^Discard/ }), 'Discard').click();
  await expect(aside).toBeHidden();
});

test('an import that loses its host does not claim that nothing has changed', async ({
  baize,
  host,
}) => {
  test.skip(host !== 'browser', 'Only a page in a browser outlives its host.');
  const page = await baize.open({ settings });
  // The call reaches the host, and the line goes dead before its answer.
  await page.evaluate(() => {
    const { send } = Object.getOwnPropertyDescriptors(WebSocket.prototype);
    WebSocket.prototype.send = function (text) {
      send.value.call(this, text);
      if (text.includes('importBackup')) this.close();
    };
  });
  const report = page.getByRole('dialog').locator('.backup-report');
  await openBackup(page);
  await baize.pickFile(() => button(page, 'Import…').click(), BACKUP);
  await expect(report).toContainText('may or may not have finished');
  await expect(report).not.toContainText('Nothing has been changed');
});

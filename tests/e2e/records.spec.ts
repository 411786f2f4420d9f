import { readFileSync } from 'node:fs';
import { dealCode } from '#shared/records/deal-code';
import { audit } from './harness/audit';
import { INSTANT, shortDaily, status } from './harness/scenes';
import { expect, test } from './harness/test';

const BACKUP = readFileSync(new URL('../fixtures/backup-1.json', import.meta.url), 'utf8');
const settings = { ...INSTANT, autoMove: 'off' };
const size = { width: 800, height: 600 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

async function choose(page, item) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a daily challenge is won, and its streak is there after a restart', async ({ baize }) => {
  const { date, line } = shortDaily();
  // In Kiritimati the day is already half over, while in Greenwich it has yet to begin.
  const where = { now: `${date}T12:00+14:00`, timeZone: 'Pacific/Kiritimati', size };
  let page = await baize.open({ game: 'klondike', deal: 1, settings, ...where });
  await baize.table.play('s');
  const ordinary = await baize.table.piles();

  await baize.table.changedBy(() => button(page, 'Daily Challenge').click());
  await baize.table.play(...line);
  const panel = page.getByRole('region', { name: 'You won' });
  await expect(panel).toContainText('You matched the solver.');
  await audit(page, 'A daily challenge won');
  await button(panel, 'Copy Result').click();
  await expect(button(panel, 'Copied')).toBeVisible();
  expect(await baize.clipboard()).toContain(
    `Golf won in ${line.length} moves (solver: ${line.length})`,
  );

  await baize.kill();
  page = await baize.open(where);
  await button(page, 'Daily Challenge').click();
  await expect(figure(page, 'Current streak')).toHaveText('1');
  await expect(page.getByRole('gridcell', { name: /Golf: Won on the day/ })).toBeFocused();
  await audit(page, 'The calendar');

  // Tomorrow is out of reach, and last month is not.
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(`[data-date="${date}"]`)).toBeFocused();
  await page.keyboard.press('PageUp');
  const past = page.locator(`[data-date="2026-01-${date.slice(8)}"]`);
  await expect(past).toBeFocused();
  await expect(past).toHaveAccessibleName(/Not yet played/);
  await baize.table.changedBy(() => page.keyboard.press('Enter'));
  await expect(status(page, 'Daily challenge')).toContainText('January 2026');

  await page.keyboard.press('Shift+C');
  await baize.table.changedBy(() => button(page.getByRole('dialog'), 'Back to Klondike').click());
  expect(await baize.table.piles()).toEqual(ordinary);

  // Play Again starts from the deal, whether the last try was won or only begun.
  for (let round = 0; round < 2; round++) {
    await page.keyboard.press('Shift+C');
    await baize.table.changedBy(() => button(page, 'Play Again').click());
    await expect(status(page, 'Moves')).toHaveText('0');
    await baize.table.play('s');
  }
});

test('leaving a daily says so, as does a code that displaces a game', async ({ baize }) => {
  const page = await baize.open({ game: 'klondike', deal: 1, settings, now: '2026-12-07T12:00Z' });
  await baize.table.play('s');
  const unfinished = await baize.table.piles();
  await baize.table.changedBy(() => page.keyboard.press('c'));
  await baize.table.changedBy(() => page.keyboard.press('n'));
  await expect(page.locator('.remark')).toContainText('The daily challenge is kept');

  await page.keyboard.press('l');
  await page.getByRole('textbox').fill('klondike/d2p3/7-SC');
  await baize.table.changedBy(() => page.keyboard.press('Enter'));
  await expect(page.locator('.remark')).toContainText('brings back your unfinished Klondike');
  await baize.table.changedBy(() => page.keyboard.press('z'));
  expect(await baize.table.piles()).toEqual(unfinished);
});

test('a backup is imported, and its games are counted, watched and dealt again', async ({
  baize,
}) => {
  const page = await baize.open({ settings, size, now: '2026-03-10T12:00Z' });
  const report = page.getByRole('dialog').getByRole('status');
  const pick = (content) => baize.pickFile(() => button(page, 'Import…').click(), content);
  await choose(page, 'Backup…');
  await page.getByRole('switch').uncheck();
  await pick(BACKUP.slice(0, -99));
  await expect(report).toContainText('It is cut short');
  await pick(`\uFEFF${BACKUP.replaceAll('\n', '\r\n')}`);
  await expect(report).toContainText('Imported 4 past games');
  await audit(page, 'Backup');
  await pick(await baize.savedFile(() => button(page, 'Export…').click()));
  await expect(report).toHaveText('This backup adds nothing new.');
  await page.keyboard.press('Escape');

  await page.keyboard.press('s');
  await expect(figure(page, 'Played')).toHaveText('3');
  await audit(page, 'Statistics');
  await page.getByRole('tab', { name: 'FreeCell' }).click();
  await expect(figure(page, 'Win rate')).toHaveText('100%');
  await button(page, 'Past Games').click();
  await expect(button(page, 'Watch')).toHaveCount(1);
  await audit(page, 'Past games');

  await button(page, 'Watch').click();
  const home = page
    .getByRole('dialog', { name: 'FreeCell' })
    .locator('[data-pile^="f"] [data-card]');
  await expect(page.getByRole('slider')).toBeFocused();
  await page.keyboard.press('End');
  await expect(home).toHaveCount(52);
  await page.keyboard.press('ArrowLeft');
  await expect(home).toHaveCount(51);
  await page.keyboard.press('Home');
  await expect(home).toHaveCount(0);
  await audit(page, 'A replay');
  await page.keyboard.press('Space');
  await expect(page.getByRole('slider')).toHaveValue('2');
  await button(page, 'Deal Again').click();
  await expect(status(page, 'Deal')).toHaveText(String(JSON.parse(BACKUP).content.results[0].deal));

  await page.keyboard.press('s');
  await button(page, 'Reset…').click();
  await page.keyboard.press('Enter');
  await expect(figure(page, 'Played')).toHaveText('3');
  await button(page, 'Reset…').click();
  await button(page, 'Reset').click();
  await expect(page.getByText('No games yet')).toBeVisible();
});

test('a deal code is pasted and copied, and statistics can be hidden', async ({ baize }) => {
  const hidden = { showStatistics: false, showClock: false, showScore: false };
  const page = await baize.open({ settings: { ...settings, ...hidden }, size });
  const code = dealCode('smokey.d2', 48213);
  await page.keyboard.press('l');
  await page.getByRole('textbox').fill(code.replace('48', '84'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('has a slip in it');
  await page.getByRole('textbox').fill(`Try this one: ${code.toUpperCase()}!`);
  await baize.table.changedBy(() => page.keyboard.press('Enter'));
  await expect(status(page, 'House rules')).toHaveText('draw 2');
  await choose(page, 'Copy Deal Code');
  await expect.poll(() => baize.clipboard()).toBe(code);

  await expect(status(page, 'Time').or(status(page, 'Score'))).toHaveCount(0);
  await page.keyboard.press('Shift+C');
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(figure(page, 'Current streak')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await expect(page.getByText('Statistics are hidden')).toBeVisible();
});

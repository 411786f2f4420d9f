import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '#shared/games/catalogue';
import { languageName, LANGUAGES } from '#shared/messages/languages';
import { dealCode } from '#shared/records/deal-code';
import { SCREENS } from '../../src-renderer/screens/registry';
import { bypassed } from '../support/bypassed';
import { interceptHost } from './harness/connection';
import { INSTANT, seedCertainWin, shortDaily } from './harness/scenes';
import { WAYS_TO_SCREENS } from './harness/screens';
import { recordedText, recordText } from './harness/shown-text';
import { expect, test } from './harness/test';

const BACKUP = readFileSync(new URL('../fixtures/backup-1.json', import.meta.url), 'utf8');
const FILE_NAME = /\S*(baize-e2e-\S*|\.json)/g;
/** Other programs' notation is the same in every language. */
const SAMPLE_BOARD = /^Foundations: H-J[^]*: QD$/;
const BY_HAND = { ...INSTANT, autoMove: 'off' };
const PSEUDO = {
  language: 'en-XA',
  prepare: recordText,
  settings: BY_HAND,
  size: { width: 800, height: 600 },
};

test.skip(({ host }) => host !== 'browser', "Electron's page has loaded before it can be watched.");

test.afterEach(async ({ baize }) => {
  const ownNames = LANGUAGES.map(languageName);
  const texts = (await recordedText(baize.page)).filter((text) => !ownNames.includes(text));
  expect(texts.length).toBeGreaterThan(100);
  const plain = texts.filter(
    (text) => bypassed(text.replace(FILE_NAME, '').replace(SAMPLE_BOARD, '')).length > 0,
  );
  expect(plain, 'Text that came from no message').toEqual([]);
});

const icon = (within, name) => within.locator(`button:has(.lucide-${name})`).first();

async function dealByCode(baize, code) {
  await baize.page.keyboard.press('l');
  await baize.page.getByRole('textbox').fill(code);
  await baize.table.changedBy(() => baize.page.keyboard.press('Enter'));
}

test('every screen and tab is worded by messages', async ({ baize }) => {
  const page = await baize.open({ ...PSEUDO, game: 'klondike', deal: 1, now: '2026-03-10T12:00Z' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'el');
  const dialog = page.locator('dialog').last();
  async function visit(name, explore = async () => {}) {
    await WAYS_TO_SCREENS[name](page);
    await expect(page.locator(`[data-screen="${name}"] .dialog-body > *`).first()).toBeVisible();
    await explore();
    while ((await page.locator('dialog').count()) > 0) await page.keyboard.press('Escape');
  }

  await baize.table.play('s');
  for (const empty of ['statistics', 'history']) await visit(empty);
  await visit('editor', async () => {
    for (const more of await dialog.locator('.editor-more').all()) await more.click();
    await dialog.locator('[data-question="tableau.pairsWithCover"] input').check();
    await expect(dialog.locator('.editor-faults')).toBeVisible();
  });
  await visit('backup', async () => {
    await page.getByRole('switch').uncheck();
    const report = dialog.getByRole('status');
    for (const content of [BACKUP.slice(0, -99), '{"version":1}', BACKUP, BACKUP]) {
      const before = await report.innerText();
      await baize.pickFile(() => icon(dialog, 'upload').click(), content);
      await expect(report).not.toHaveText(before);
      await expect(icon(dialog, 'upload')).toBeEnabled();
    }
  });

  for (const name of Object.keys(SCREENS)) {
    await visit(name, async () => {
      for (const tab of await dialog.getByRole('tab').all()) await tab.dispatchEvent('click');
    });
  }

  await visit('gallery', async () => {
    for (const typed of ['patience', 'щщщ']) await page.getByRole('searchbox').fill(typed);
  });
  await visit('chooseDeal', async () => {
    for (const typed of ['0', 'klondike/7-AA']) {
      await page.getByRole('textbox').fill(typed);
      await page.keyboard.press('Enter');
      await expect(dialog.getByRole('alert')).toBeVisible();
    }
    await page.getByRole('textbox').fill(dealCode('klondike.d2.p3', 7));
    await icon(dialog, 'copy').click();
    await expect(icon(dialog, 'check')).toBeVisible();
  });
  await visit('calendar', async () => {
    for (const day of await dialog.locator('[data-date]').all()) await day.dispatchEvent('click');
  });
  await visit('statistics', async () => {
    await dialog.getByRole('tabpanel').getByRole('button', { name: '…' }).click();
    await expect(page.locator('dialog')).toHaveCount(2);
  });
});

test('every bar, panel and notice is worded by messages', async ({ baize }) => {
  seedCertainWin(baize);
  writeFileSync(join(baize.folder, 'library.json'), '{');
  const settings = { ...BY_HAND, deals: 'winnable' };
  const daily = shortDaily();
  const now = `${daily.date}T12:00Z`;
  const page = await baize.open({ ...PSEUDO, game: 'freecell', settings, now, timeZone: 'UTC' });
  const { table } = baize;
  const press = (key) => page.keyboard.press(key);
  const shows = (selector) => expect(page.locator(selector)).toBeVisible();
  await icon(page.locator('.toast'), 'x').click();

  await press('p');
  await press('o');
  await shows('.remark');
  await press('p');
  await shows('.finish');
  await press('f');
  await shows('.win-standing b');

  await table.changedBy(() => press('c'));
  await table.play(...daily.line);
  await shows('.win-panel .comparison');

  // This deal is lost by its fourth draw.
  await dealByCode(baize, dealCode('klondike-vegas', 37));
  await shows('.mark.yes');
  await table.play('s', 's', 's', 's');
  await press('o');
  await page.locator('dialog .primary').click();
  await shows('.mark.no');
  await press('Shift+H');
  await shows('.advice .lucide-circle-x');
  await table.changedBy(() => press('b'));
  await shows('.advice > .lucide-rewind');
  await press('Shift+H');
  await table.changedBy(() => icon(page, 'step-forward').click());
  await press('Escape');

  await dealByCode(baize, dealCode('black-hole', 3));
  await table.play('t7-f1');
  await shows('.advice .lucide-circle-slash');

  const line = await interceptHost(page);
  await line.hold('hint');
  await press('h');
  await shows('.advice .lucide-loader-circle');
  await line.cut();
  await shows('.toast.warning');
});

test('a table of each family is drawn and spoken by messages', async ({ baize }) => {
  const page = await baize.open({ ...PSEUDO, game: 'smokey', deal: 1 });
  const families = new Map(
    CATALOGUE.list()
      .toReversed()
      .map((game) => [game.family, game]),
  );
  for (const { id } of families.values()) {
    await dealByCode(baize, dealCode(id, 1));
    await page.keyboard.press('h');
    await expect(page.locator('.hint-note, .advice').first()).toBeVisible();
    // Picks a card up, puts it where it is unlikely to go, and makes any move and takes it back.
    for (const key of ['1', 'Space', 'End', 'Space', 'Escape', 'm', 'Enter', 'd', 'z'])
      await page.keyboard.press(key);
  }
  expect(await recordedText(page)).toContain(await page.locator('h1').innerText());
});

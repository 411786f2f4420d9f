import { readFileSync } from 'node:fs';
import { dealCode } from '#shared/records/deal-code';
import type { Baize, OpenOptions } from '../../../build/driver/baize';
import { INSTANT, seedCertainWin } from '../../e2e/harness/scenes';
import { WAYS_TO_SCREENS } from '../../e2e/harness/screens';

const BACKUP = readFileSync(new URL('../../fixtures/backup-1.json', import.meta.url), 'utf8');
/** The gallery's shelves are all alike, but for the first few. */
const MOST_TABS = 7;

/** Calls `look` at the table's bars and panels, each menu, and each screen and tab, in one page. */
export async function tour(
  baize: Baize,
  options: OpenOptions,
  look: (name: string) => Promise<void>,
) {
  seedCertainWin(baize);
  const settings = { ...INSTANT, autoMove: 'off', ...options.settings };
  const page = await baize.open({
    ...options,
    game: 'black-hole',
    deal: 3,
    now: '2026-03-10T12:00Z',
    settings,
  });
  page.setDefaultTimeout(20_000);
  const press = (key) => page.keyboard.press(key);
  const dialogs = page.locator('dialog[open]');

  async function lookAt(name, selector) {
    await page.locator(selector).first().waitFor();
    await look(name);
  }
  async function closeScreens() {
    for (let open = await dialogs.count(); open > 0; open = await dialogs.count())
      await press('Escape');
  }
  async function deal(game, number) {
    await press('l');
    await page.getByRole('textbox').fill(dealCode(game, number));
    await baize.table.changedBy(() => press('Enter'));
  }

  await baize.table.play('t7-f1');
  await lookAt('dead end', '.advice');
  await press('c');
  await page.locator('[data-playing]').waitFor({ state: 'attached' });
  await look('daily');
  await deal('klondike-vegas', 37);
  await baize.table.play('s');
  await press('h');
  await lookAt('hint', '.hint-note');
  for (const [index, menu] of (
    await page.locator('.toolbar [aria-haspopup="menu"]').all()
  ).entries()) {
    await menu.click();
    await lookAt(`menu ${index + 1}`, ':popover-open');
    await press('Escape');
  }

  await WAYS_TO_SCREENS.backup(page);
  await page.getByRole('switch').uncheck();
  await baize.pickFile(() => dialogs.locator('button:has(.lucide-upload)').click(), BACKUP);
  await lookAt('imported', '.backup-report:not(:empty)');
  await closeScreens();

  for (const [name, open] of Object.entries(WAYS_TO_SCREENS)) {
    await open(page);
    await lookAt(name, `[data-screen="${name}"] .dialog-body > *`);
    const tabs = await dialogs.last().getByRole('tab').all();
    for (const [index, tab] of tabs.slice(1, name === 'statistics' ? 3 : MOST_TABS).entries()) {
      await tab.click();
      await look(`${name} ${index + 2}`);
    }
    await closeScreens();
  }

  await deal('klondike', 1);
  await press('Shift+H');
  await dialogs.locator('.primary').click();
  await lookAt('show me', '.solution-bar');
  await press('Escape');

  // Last, as this win has no moves that could be watched again.
  await press('g');
  await page.locator('[data-sibling="freecell"]').click();
  await lookAt('finish', '.finish');
  await press('p');
  await lookAt('paused', '.pause-cover');
  await press('p');
  await press('f');
  await lookAt('won', '.win-standing b');
}

import type { Page } from '@playwright/test';
import type { CommandName } from '#shared/bridge/commands';
import type { ScreenName } from '../../../src-renderer/state/screens';

type Way = (page: Page) => Promise<unknown>;

const byKey =
  (key: string): Way =>
  (page) =>
    page.keyboard.press(key);

const byMenu =
  (command: CommandName): Way =>
  async (page) => {
    await page.locator('.app-tools [aria-haspopup="menu"]').click();
    await page.locator(`[role="menuitem"][data-command="${command}"]`).click();
  };

/** How each screen is reached from the table, in any language, by a player who has past games. */
export const WAYS_TO_SCREENS: Record<ScreenName, Way> = {
  gallery: byKey('g'),
  rules: byKey('i'),
  async editor(page) {
    await page.keyboard.press('i');
    await page.locator('dialog button:has(.lucide-pencil-ruler)').click();
  },
  lesson: byKey('Shift+L'),
  chooseDeal: byKey('l'),
  bringDeal: byMenu('bringDeal'),
  calendar: byKey('Shift+C'),
  statistics: byKey('s'),
  awards: byKey('a'),
  history: byKey('Shift+P'),
  async replay(page) {
    await page.keyboard.press('Shift+P');
    await page.locator('dialog button:has(.lucide-circle-play)').first().click();
  },
  async review(page) {
    await page.keyboard.press('Shift+P');
    await page.locator('dialog button:has(.lucide-chart-line)').first().click();
  },
  backup: byMenu('backup'),
  settings: byKey(','),
  seeEveryCard: byKey('o'),
  keys: byKey('?'),
  about: byMenu('about'),
};

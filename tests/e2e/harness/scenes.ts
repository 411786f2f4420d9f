import type { Page } from '@playwright/test';
import { addDays } from '#shared/daily/dates';
import { readProofs } from '../../../build/daily/proofs';
import type { Baize, OpenOptions } from '../../../build/driver/baize';
import { challengeOn } from '../../../src-main/services/daily/schedule';

export const INSTANT = { animationSpeed: 'instant' } as const;

/** An item of the status line, such as "Moves". */
export const status = (page: Page, label: string) => page.locator(`[data-status="${label}"]`);

/** One move into a game that can then go no further. */
export async function openAtDeadEnd(baize: Baize, options: OpenOptions = {}): Promise<Page> {
  const page = await baize.open({ game: 'black-hole', deal: 3, settings: INSTANT, ...options });
  await baize.table.play('t7-f1');
  return page;
}

/** A day whose challenge is a short game, to keep a test quick, and a line that wins it. */
export function shortDaily() {
  let date = '2026-02-02';
  while (challengeOn(date).game !== 'golf') date = addDays(date, 1);
  return { date, line: readProofs().get(date) };
}

/** Stores a game of FreeCell whose cards lie in order, so that Finish wins it. */
export function seedCertainWin(baize: Baize): void {
  const tableau = ['KQJT987', '65432A'].flatMap((ranks) =>
    'CDHS'.split('').map((suit) => ranks.split('').map((rank) => rank + suit)),
  );
  baize.seed('games/freecell', {
    current: {
      id: 'in-order',
      game: 'freecell',
      houseRules: {},
      deal: 1,
      daily: null,
      cards: { tableau, stock: [] },
      turns: [],
      cursor: 0,
      elapsedMs: 125_000,
      startedAt: null,
      wonAt: null,
      assisted: false,
    },
  });
}

import type { Page } from '@playwright/test';
import { shareChanged, shotOfTable, UNSEEN } from '../harness/canvas';
import { INSTANT } from '../harness/scenes';
import { expect, test } from '../harness/test';
import { rendererOf } from '../harness/webgl';

const small = { size: { width: 800, height: 600 }, settings: { ...INSTANT, sound: false } };

/** Loses the table's context for good, so that a plain canvas takes over. */
async function fallBackToCanvas(page: Page): Promise<void> {
  await page
    .locator('.table-surface canvas')
    .evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
    );
  await expect.poll(() => rendererOf(page)).toBe('canvas');
}

const COMPARED = [
  { game: 'la-belle-lucie', scale: 1.25, moves: ['t2-t9'], next: 't8-t14' },
  { game: 'klondike', scale: 2, moves: ['s'], next: 's' },
  { game: 'pyramid', scale: 1, moves: ['t23'], next: 't24+t26' },
  { game: 'spider', scale: 1.5, moves: ['s', 's'], next: 's' },
];
for (const { game, scale, moves, next } of COMPARED) {
  const tag = game === 'la-belle-lucie' ? ['@webgl'] : [];
  test(`a plain canvas takes over ${game} with the same picture`, { tag }, async ({ baize }) => {
    const page = await baize.open({ ...small, game, deal: 1, scale });
    await baize.table.play(...moves);
    const onWebGl = await shotOfTable(page);
    await fallBackToCanvas(page);
    const changed = await shareChanged(page, onWebGl, await shotOfTable(page));
    expect(changed).toBeLessThan(UNSEEN);
    await baize.table.play(next);
    expect(await shareChanged(page, onWebGl, await shotOfTable(page))).toBeGreaterThan(UNSEEN);
  });
}

import { describe, expect, test } from 'vitest';
import { knownWinnableDeals } from '#shared/survey/win-share';
import { challengeOn } from '../../../src-main/services/daily/schedule';
import { backupOf, pastGames } from '../../support/past-games';
import { dealGolf, GOLF, tallyOf, winGolf } from '../records/players';
import { klondike, outlookOf } from './players';

const GOLF_DAY = '2026-01-09';
const turnOn = (app) => app.call('changeSettings', { showOutlook: true });
const take = (app, text) => app.call('importBackup', { text, withSettings: true });

async function expectUnmarked(app) {
  expect(await outlookOf(app)).toBe('withheld');
  expect((await app.view()).assisted).toBe(false);
}

describe('"Can I still win?"', () => {
  test('marks the game that it is asked for, and no later one', async () => {
    const app = await klondike();
    await dealGolf(app);
    await turnOn(app);
    expect(await outlookOf(app)).toBe('yes');
    expect((await app.view()).assisted).toBe(true);
    for (const request of [{}, { game: 'freecell' }]) {
      await app.call('newDeal', request);
      await expectUnmarked(app);
    }
    await expectUnmarked(app.reopen());
  });

  test('cannot be agreed to while paused', async () => {
    const app = await klondike();
    await dealGolf(app);
    await app.call('setPaused', { paused: true });
    await turnOn(app);
    await expect(app.call('allowOutlook')).rejects.toThrow('paused');
    await app.call('setPaused', { paused: false });
    await expectUnmarked(app);
  });

  test('turned on after a win marks neither a restart nor the next deal', async () => {
    const app = await klondike();
    await winGolf(app);
    await turnOn(app);
    await expect(app.call('allowOutlook')).rejects.toThrow('already won');
    await app.call('restart');
    await expectUnmarked(app);
    await app.call('newDeal', {});
    await expectUnmarked(app);
  });

  test.each([
    ['newDeal', { game: 'golf', deal: GOLF.deal }],
    ['playDaily', { date: GOLF_DAY }],
  ])('from a backup marks nothing after %s', async (call, argument) => {
    const app = await klondike();
    await app.call(call, argument);
    await take(app, backupOf({ settings: { showOutlook: true } }));
    await expectUnmarked(app);
  });
});

describe('a deal that the solver has shown', () => {
  test('earns no best when it is dealt again', async () => {
    const app = await klondike();
    await dealGolf(app);
    const { moves } = await app.call('findSolution');
    await app.play(...moves);
    await app.call('newDeal', {});
    await dealGolf(app);
    await app.play(...moves);
    expect(await tallyOf(app)).toMatchObject({ won: 0, assistedWins: 2, bestTimeMs: null });
  });

  test('stays marked with no record of it, and on another machine', async () => {
    const [here, there] = [await klondike(), await klondike()];
    await dealGolf(here);
    await here.call('findSolution');
    await here.call('newDeal', {});
    await here.play('s');
    await here.call('resetStatistics', {});
    await take(there, (await here.call('exportBackup')).text);
    for (const app of [here.reopen(), there])
      expect((await dealGolf(app)).view.assisted).toBe(true);
  });

  test('is never offered as a new winnable deal', async () => {
    const app = await klondike();
    const [deal] = knownWinnableDeals('golf');
    await app.call('newDeal', { game: 'golf', deal });
    await app.call('findSolution');
    await app.call('changeSettings', { deals: 'winnable' });
    expect((await app.call('newDeal', {})).view.deal).not.toBe(deal);
  });

  test('is known by its record alone, under any house rules', async () => {
    const app = await klondike();
    const [game] = pastGames(1, { variants: ['klondike.d2'] });
    await take(app, backupOf({ results: [{ ...game, assisted: true }] }));
    expect((await app.call('newDeal', { deal: game.deal })).view.assisted).toBe(true);
    expect((await app.call('newDeal', { deal: game.deal + 1 })).view.assisted).toBe(false);
  });

  test('is marked in the daily challenge that has the same cards', async () => {
    const app = await klondike();
    await app.call('playDaily', { date: GOLF_DAY });
    await app.play('s');
    const { game, deal } = challengeOn(GOLF_DAY);
    await app.call('newDeal', { game, deal });
    await app.call('findSolution');
    const { view } = await app.call('playDaily', { date: GOLF_DAY });
    expect(view).toMatchObject({ moveCount: 1, assisted: true });
  });
});

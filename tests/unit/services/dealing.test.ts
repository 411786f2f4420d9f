import { describe, expect, test } from 'vitest';
import { winGolf } from '../records/players';
import { gamesPlayed, klondike } from './players';

const KLONDIKE_DAY = { date: '2026-01-06' };
const OWN = { draw: 3 };
const stateOf = (app, game = 'klondike') => app.call('gameState', { game });

describe("the player's own house rules", () => {
  async function withOwnRules() {
    const app = await klondike();
    await app.call('newDeal', { houseRules: OWN });
    return app;
  }

  test.each([{}, { passes: 2 }])('come back after a code with %o', async (houseRules) => {
    const app = await withOwnRules();
    for (const deal of [7, 8]) await app.call('newDeal', { deal, houseRules, thisDealOnly: true });
    await app.play('s');
    const again = app.reopen();
    expect((await again.call('restart')).view.houseRules).toEqual(houseRules);
    expect(await stateOf(again)).toMatchObject({ houseRules, ownHouseRules: OWN });
    expect((await again.call('newDeal', {})).view.houseRules).toEqual(OWN);
  });

  test('come back after a deal from the command line', async () => {
    const app = await withOwnRules();
    app.services.launch({ deal: 7 });
    expect((await app.view()).houseRules).toEqual({});
    expect((await app.call('newDeal', {})).view.houseRules).toEqual(OWN);
  });

  test('are known during a daily, which is not that game on the table', async () => {
    const app = await withOwnRules();
    const state = { revision: 1, houseRules: OWN, ownHouseRules: OWN, resumes: true };
    expect(await stateOf(app)).toEqual({ ...state, onTable: true });
    await app.call('playDaily', KLONDIKE_DAY);
    expect(await stateOf(app)).toEqual({ ...state, onTable: false });
    expect(await stateOf(app, 'yukon')).toMatchObject({ houseRules: {}, resumes: false });
    const { view } = await app.call('newDeal', { game: 'klondike', deal: 7 });
    expect(view.houseRules).toEqual(OWN);
  });
});

test('a deal from the command line does not bury the game behind a New', async () => {
  const app = await klondike();
  const left = await app.play('s');
  await app.call('newDeal', {});
  app.services.launch({ deal: 7 });
  expect((await app.call('undo')).view).toEqual(left);
});

describe('during a daily', () => {
  test('the table names the game that was left', async () => {
    const app = await klondike();
    await app.call('switchGame', { game: 'spider' });
    const left = await app.play('s');
    await app.call('playDaily', KLONDIKE_DAY);
    const again = app.reopen();
    const { leftGame } = await again.view();
    expect((await again.call('switchGame', { game: leftGame })).view).toEqual(left);
  });

  test('New deals afresh, and undo leads back', async () => {
    const app = await klondike();
    await app.call('playDaily', KLONDIKE_DAY);
    const daily = await app.play('s');
    const { cause, view } = await app.call('newDeal', {});
    expect({ cause, ...view }).toMatchObject({ cause: 'deal', daily: null, canUndo: true });
    const again = app.reopen();
    await again.view();
    expect((await again.call('undo')).view).toEqual(daily);
    expect(await gamesPlayed(again)).toBe(0);
  });

  test('New gives up no ordinary game', async () => {
    const app = await klondike();
    const left = await app.play('s');
    await app.call('playDaily', KLONDIKE_DAY);
    expect(await app.call('newDeal', {})).toMatchObject({ cause: 'resume', view: left });
  });

  test('it can be dealt again, and that undone', async () => {
    const app = await klondike();
    const { view: opening } = await app.call('playDaily', KLONDIKE_DAY);
    const begun = await app.play('s');
    await app.call('switchGame', { game: 'klondike' });
    const { view } = await app.call('playDaily', { ...KLONDIKE_DAY, again: true });
    expect(view).toMatchObject({ daily: opening.daily, piles: opening.piles, moveCount: 0 });
    expect((await app.call('undo')).view).toEqual(begun);
  });
});

test('a win that is undone and redone shows the time on record', async () => {
  const app = await klondike();
  await winGolf(app);
  await app.call('undo');
  app.clock.now += 9000;
  const { view } = await app.call('redo');
  const [record] = (await app.call('history', { page: 0 })).games;
  expect(view.elapsedMs).toBe(record.elapsedMs);
});

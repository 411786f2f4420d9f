import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { replay } from '#shared/records/replay';
import { FREECELL_ENDING, KLONDIKE_ENDING } from '../../support/boards';
import { startServices } from '../../support/services';

const broughtOf = ({ game, ...cards }, moves = []) => ({ game, houseRules: {}, cards, moves });
const [FREECELL, KLONDIKE] = [broughtOf(FREECELL_ENDING), broughtOf(KLONDIKE_ENDING)];
const WIN = 't4-t5 t4-f1 t5-f1 t1-f3 t2-f4 t1-f4 t2-f3 c1-f2 t3-f2'.split(' ');

async function start() {
  const app = startServices();
  await app.call('changeSettings', { autoMove: 'off' });
  return app;
}

const backUp = async (app) => ({
  text: (await app.call('exportBackup')).text,
  withSettings: false,
});
const TIGHT = {
  name: 'Tight',
  rules: { ...CATALOGUE.find('freecell').rules, cells: { count: 3 } },
};

describe('a brought deal', () => {
  test('is saved, undone and restarted as any other', async () => {
    const app = await start();
    const { piles } = (await app.call('bringDeal', KLONDIKE)).view;
    const played = await app.play('w-t4', 'w-f2');
    const again = app.reopen();
    expect((await again.view()).piles).toEqual(played.piles);
    expect((await again.call('undo')).view.moveCount).toBe(1);
    expect((await again.call('restart')).view.piles).toEqual(piles);
  });

  test('displaces no ordinary game, and is kept when it is left', async () => {
    const app = await start();
    await app.call('newDeal', { game: 'freecell', deal: 617 });
    await app.play('t1-c1');
    await app.call('bringDeal', FREECELL);
    await app.play(WIN[0]);
    expect((await app.call('newDeal', {})).view).toMatchObject({ deal: 617, moveCount: 1 });
    expect(await app.call('broughtGame')).toBe('freecell');
    expect((await app.call('resumeBrought')).view).toMatchObject({ deal: 0, moveCount: 1 });
    expect((await app.call('history', { page: 0 })).total).toBe(0);
  });

  test('comes back by undo after a new deal', async () => {
    const app = await start();
    const { attempt } = (await app.call('bringDeal', FREECELL)).view;
    await app.call('newDeal', {});
    expect((await app.reopen().call('undo')).view.attempt).toBe(attempt);
  });

  test('is in the history and the backup, and in no statistic or award', async () => {
    const app = await start();
    const counts = async ({ call }) => [
      await call('statistics', { scope: 'standard' }),
      await call('collection'),
    ];
    const before = await counts(app);
    await app.call('bringDeal', FREECELL);
    expect((await app.play(...WIN)).status).toBe('won');
    await app.call('bringDeal', KLONDIKE);
    const { piles } = await app.play('w-t4');

    const other = await start();
    await other.call('importBackup', await backUp(app));
    expect((await other.call('resumeBrought')).view.piles).toEqual(piles);
    for (const each of [app, other.reopen()]) {
      expect(await counts(each)).toEqual(before);
      const [{ id, startedAt }] = (await each.call('history', { page: 0 })).games;
      const played = await each.call('pastGame', { id, startedAt });
      expect(replay(CATALOGUE, played).value.cursor).toBe(WIN.length);
    }
  });

  test('goes into a backup before its first move, and does not come back once it is won', async () => {
    const [app, other] = [await start(), await start()];
    const { piles } = (await app.call('bringDeal', FREECELL)).view;
    const backup = await backUp(app);
    expect(await other.call('importBackup', backup)).toMatchObject({ gamesInProgress: 1 });
    expect((await other.call('resumeBrought')).view.piles).toEqual(piles);

    await app.play(...WIN);
    await app.call('bringDeal', KLONDIKE);
    await app.play('w-t4');
    expect(await app.call('importBackup', backup)).toMatchObject({ gamesPassedOver: 0 });
  });

  test('is not lost before its first move to an import, nor to a game that is taken up', async () => {
    const [app, other] = [await start(), await start()];
    await other.call('bringDeal', KLONDIKE);
    await other.play('w-t4');
    await app.call('bringDeal', FREECELL);
    await app.call('importBackup', await backUp(other));
    expect((await app.view()).game).toBe('freecell');
    const [{ key }] = await app.call('setAsideGames');
    await app.call('takeUpGame', { key });
    expect(await app.call('setAsideGames')).toMatchObject([{ game: 'freecell' }]);
  });

  test("of a player's own game waits for the file that has its rules", async () => {
    const app = await start();
    await app.call('bringDeal', { ...FREECELL, ...TIGHT, game: 'own-elsewhere' });
    const { piles } = await app.play(WIN[0]);
    await app.services.close();
    const files = ['own-games.json', 'last-good/own-games.json'].map((at) => join(app.folder, at));

    for (const file of files) renameSync(file, `${file}.away`);
    const without = app.reopen();
    expect((await without.call('open')).notices).toEqual([]);
    expect(await without.call('broughtGame')).toBe(null);
    await without.services.close();

    for (const file of files) renameSync(`${file}.away`, file);
    expect((await app.reopen().call('resumeBrought')).view.piles).toEqual(piles);
  });

  test('that is refused shelves no game', async () => {
    const app = await start();
    const brought = { ...FREECELL, ...TIGHT, game: 'own-elsewhere', moves: ['t1-f1'] };
    await expect(app.call('bringDeal', brought)).rejects.toThrow();
    expect(await app.call('ownGames')).toEqual([]);
  });

  test('keeps the moves that came with it, and leaves a whole win to redo', async () => {
    const app = await start();
    const bring = async (moves) => (await app.call('bringDeal', { ...FREECELL, moves })).view;
    expect(await bring(WIN.slice(0, 2))).toMatchObject({ moveCount: 2, status: 'playing' });
    expect(await bring(WIN)).toMatchObject({ moveCount: 0, canRedo: true });
  });
});

describe('copying a position', () => {
  const copy = (app, seesEveryCard) => app.call('positionText', { seesEveryCard });

  test('costs nothing where every card has been seen', async () => {
    const app = await start();
    await app.call('bringDeal', FREECELL);
    expect(await copy(app, true)).toMatch(
      /^Foundations: C-J D-J H-J S-J\nFreecells: QD - - -\n: KS QH\n/,
    );
    expect((await app.view()).assisted).toBe(false);
  });

  test('takes consent to tell of unseen cards, and marks that deal and no other', async () => {
    const app = await start();
    await app.call('bringDeal', KLONDIKE);
    expect([await copy(app, false), (await app.view()).assisted]).toEqual([null, false]);
    expect(JSON.parse(await copy(app, true))).toMatchObject({ waste: ['QD', 'KD'] });
    expect((await app.call('restart')).view.assisted).toBe(true);
    const other = broughtOf({ ...KLONDIKE_ENDING, waste: ['KD', 'QD'] });
    expect((await app.call('bringDeal', other)).view.assisted).toBe(false);
    expect((await app.call('bringDeal', KLONDIKE)).view.assisted).toBe(true);
  });

  test("of a player's own game carries the rules to where they are unknown", async () => {
    const [app, other] = [await start(), await start()];
    const game = await app.call('saveOwnGame', TIGHT);
    await app.call('switchGame', { game });
    await app.play('t1-c1');
    const [deal] = await other.call('readBoard', { text: await copy(app, false) });
    const { view } = await other.call('bringDeal', deal);
    expect([view.game, view.moves]).toEqual([game, (await app.view()).moves]);
  });

  test('is refused during a pause, which hides the cards', async () => {
    const app = await start();
    await app.call('setPaused', { paused: true });
    await expect(copy(app, true)).rejects.toThrow(/paused/);
  });
});

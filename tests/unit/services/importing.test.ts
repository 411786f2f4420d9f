import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FolderWriter } from '../../../src-main/storage/folder-writer';
import { backupOf, pastGames } from '../../support/past-games';
import { gamesPlayed, klondike } from './players';

const take = (app, text) => app.call('importBackup', { text, withSettings: true });
const give = async (app) => (await app.call('exportBackup')).text;

test.each([false, true])("a backup's auto-move moves no card (paused: %s)", async (paused) => {
  const app = await klondike();
  await app.call('setPaused', { paused });
  await take(app, backupOf({ settings: { autoMove: 'always' } }));
  expect((await app.call('setPaused', { paused: false })).view).toEqual(app.opening);
  await app.call('newDeal', {});
  expect(await gamesPlayed(app)).toBe(0);
});

test('a game that was brought back is not counted as lost by an older backup', async () => {
  const app = await klondike();
  await app.play('s');
  await app.call('newDeal', {});
  const text = await give(app);
  await app.call('undo');
  await app.call('switchGame', { game: 'golf' });
  expect((await take(app, text)).results).toBe(0);
  expect(await gamesPlayed(app)).toBe(0);
});

test('the game behind a New stays there', async () => {
  const [here, there] = [await klondike(), await klondike()];
  await there.play('s');
  const left = await here.play('t2-f1');
  await here.call('newDeal', {});
  expect(await take(here, await give(there))).toMatchObject({ gamesPassedOver: 1 });
  expect((await here.call('undo')).view).toEqual(left);
});

test('an import reaches the disk in one commit, so that a kill leaves all of it or none', async () => {
  const app = await klondike();
  const commit = vi.spyOn(FolderWriter.prototype, 'commit');
  onTestFinished(() => commit.mockRestore());
  const results = pastGames(40, { variants: ['golf'] });
  await take(app, backupOf({ results, favourites: ['golf'], settings: { felt: 'wine' } }));
  const changing = commit.mock.calls.filter(([{ entries }]) =>
    entries.some(({ change }) => change),
  );
  expect(changing).toHaveLength(1);
  expect(await gamesPlayed(app.reopen())).toBe(40);
});

describe('two copies of a game', () => {
  async function twoCopies() {
    const [here, there] = [await klondike(), await klondike()];
    await here.play('s');
    await take(there, await give(here));
    return { here, there };
  }

  test('the one with more moves stands, whatever the clocks say', async () => {
    const { here, there } = await twoCopies();
    const further = await here.play('s', 's');
    there.clock.now += 200_000;
    expect(await take(here, await give(there))).toMatchObject({
      gamesInProgress: 0,
      gamesPassedOver: 0,
      ownGames: 0,
    });
    expect(await here.view()).toEqual(further);
    expect(await take(there, await give(here))).toMatchObject({ gamesInProgress: 1 });
    expect(await there.view()).toEqual({ ...further, elapsedMs: 200_000 });
  });

  async function parted() {
    const { here, there } = await twoCopies();
    const [own, other] = [await here.play('s', 's'), await there.play('t2-f1')];
    expect(await take(here, await give(there))).toMatchObject({ gamesPassedOver: 1 });
    return { here, own, other };
  }

  async function takeUp(app) {
    const [{ key }] = await app.call('setAsideGames');
    return (await app.call('takeUpGame', { key })).view;
  }

  test('that went different ways are both kept, and change places on request', async () => {
    const { here, own, other } = await parted();
    const later = here.reopen();
    expect(await later.view()).toEqual(own);
    expect(await later.call('setAsideGames')).toMatchObject([
      { game: 'klondike', deal: 1, moveCount: 2 },
    ]);
    expect(await takeUp(later)).toEqual(other);
    expect(await takeUp(later)).toEqual(own);
    expect(await gamesPlayed(later)).toBe(0);
  });

  test('both go into a backup, even when one has been given up', async () => {
    const { here, other } = await parted();
    await here.call('newDeal', {});
    await here.play('s');
    const third = await klondike();
    await take(third, await give(here));
    expect(await gamesPlayed(third)).toBe(1);
    expect(await takeUp(third)).toEqual(other);
    expect(await gamesPlayed(third)).toBe(0);
  });

  test('the other can be discarded, which records nothing', async () => {
    const { here, own } = await parted();
    const [{ key }] = await here.call('setAsideGames');
    expect(await here.call('discardGame', { key })).toEqual([]);
    await expect(here.call('takeUpGame', { key })).rejects.toThrow('no longer set aside');
    expect([await here.view(), await gamesPlayed(here)]).toEqual([own, 0]);
  });
});

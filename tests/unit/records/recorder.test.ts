import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { replay } from '#shared/records/replay';
import { unwrap } from '#shared/result';
import { openFileStorage } from '../../support/storage';
import { scratchFolder } from '../../../build/driver/scratch';
import { startServices } from '../../support/services';
import { dealGolf, gamesOf, GOLF, startPlayer, tallyOf, winGolf } from './players';

/** A player whose writes can be watched, and dropped by giving `true`. */
async function watchedPlayer(onWrite) {
  const folder = scratchFolder();
  const openStorage = (notify) => {
    const storage = openFileStorage(folder, notify);
    const open = storage.document.bind(storage);
    storage.document = (name, format) => {
      const document = open(name, format);
      return { ...document, write: (content) => onWrite(name) ?? document.write(content) };
    };
    return storage;
  };
  return startPlayer({ folder, host: { openStorage } });
}

test('a win is on record before it is confirmed, with moves that replay', async () => {
  const app = await startPlayer();
  await dealGolf(app);
  app.clock.now += 60_000;
  await app.play(GOLF.line[0]);
  app.clock.now += 5000;
  await app.play(...GOLF.line.slice(1));

  const after = app.reopen();
  const [game, ...others] = await gamesOf(after);
  expect(others).toEqual([]);
  expect(game).toMatchObject({ variant: 'golf', won: true, elapsedMs: 5000 });
  const { id, startedAt } = game;
  const played = await after.call('pastGame', { id, startedAt });
  expect(played.moves).toBe(GOLF.line.join(' '));
  expect(unwrap(replay(CATALOGUE, played)).cursor).toBe(game.moveCount);
});

test('undoing a win and winning again leaves the first record as it was', async () => {
  const app = await startPlayer();
  await winGolf(app);
  const first = await gamesOf(app);
  await app.call('undo');
  app.clock.now += 9000;
  await app.call('redo');
  await app.call('undo');
  await app.call('restart');
  await app.call('undo');
  expect(await gamesOf(app.reopen())).toEqual(first);
});

test('playing a deal again adds a game for each win', async () => {
  const app = await startPlayer();
  await winGolf(app);
  await app.call('restart');
  await app.play(...GOLF.line);
  expect(await tallyOf(app)).toMatchObject({ played: 2, won: 2, streak: 2 });
});

describe('a loss', () => {
  test('is not closing, switching games, or leaving a deal untouched', async () => {
    const app = await startPlayer();
    await app.call('newDeal', {});
    await app.call('restart');
    await app.play('s');
    await app.call('switchGame', { game: 'golf' });
    await app.play('s');
    await app.call('playDaily', {});
    await app.services.close();
    expect((await tallyOf(app.reopen())).played).toBe(0);
  });

  test.each(['newDeal', 'restart'])(
    'is %s after a move, until undo takes it back',
    async (call) => {
      const app = await startPlayer();
      await app.play('s');
      for (let slips = 0; slips < 2; slips++)
        await app.call(call, call === 'newDeal' ? {} : undefined);
      expect(await tallyOf(app)).toMatchObject({ played: 1, won: 0 });

      const months = app.reopen();
      months.clock.now += 100 * 86_400_000;
      await months.call('undo');
      expect((await tallyOf(months.reopen())).played).toBe(0);
    },
  );

  test('that was taken back gives way to the win that follows', async () => {
    const app = await startPlayer();
    await dealGolf(app);
    await app.play(GOLF.line[0]);
    await app.call('newDeal', {});
    await app.call('undo');
    await app.play(...GOLF.line.slice(1));
    expect(await tallyOf(app)).toMatchObject({ played: 1, won: 1 });
  });
});

test('a pause blocks moves, and neither it nor a hidden window counts as time', async () => {
  const app = await startPlayer();
  await dealGolf(app);
  await app.play(GOLF.line[0]);
  app.clock.now += 1000;
  await app.call('setPaused', { paused: true });
  expect((await app.services.dispatch('play', { move: GOLF.line[1] })).ok).toBe(false);
  app.clock.now += 50_000;
  await app.call('setPaused', { paused: false });
  await app.call('setVisible', { visible: false });
  app.clock.now += 50_000;
  await app.call('setVisible', { visible: true });
  app.clock.now += 2000;
  await app.play(...GOLF.line.slice(1));
  expect((await tallyOf(app)).bestTimeMs).toBe(3000);
});

test('an ordinary move writes only its own game', async () => {
  const written = [];
  const app = await watchedPlayer((name) => void written.push(name));
  await app.play('s');
  await app.call('newDeal', {});
  await app.play('s');
  written.length = 0;
  await app.play('s', 's');
  expect(written).toEqual(['games/klondike', 'games/klondike']);
});

// A save of the first release may be marked won and have no record, after a kill between the two.
test('a win that was saved without its record counts once', async () => {
  let left = Infinity;
  const app = await watchedPlayer(() => (left-- > 0 ? undefined : true));
  await dealGolf(app);
  await app.play(...GOLF.line.slice(0, -1));
  left = 1;
  await app.play(GOLF.line.at(-1));
  expect(left).toBeLessThan(0);
  for (let starts = 0; starts < 2; starts++) {
    const after = startServices({ folder: app.folder });
    expect(await tallyOf(after)).toMatchObject({ played: 1, won: 1 });
  }
});

test('a win that the disk refused to record is recorded at the next start', async () => {
  const app = await startPlayer();
  const obstacle = join(app.folder, 'results');
  writeFileSync(obstacle, '');
  await winGolf(app);
  await app.services.close();
  rmSync(obstacle);
  expect((await tallyOf(startServices({ folder: app.folder }))).won).toBe(1);
});

test('a reset is not undone by the won game that still lies on the table', async () => {
  const app = await startPlayer();
  await winGolf(app);
  await app.call('resetStatistics', {});
  const after = app.reopen();
  await after.call('newDeal', {});
  expect((await tallyOf(after)).played).toBe(0);
});

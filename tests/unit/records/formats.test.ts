// The fixtures are files that a release really wrote. They are never made again.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { replay } from '#shared/records/replay';
import { scratchFolder } from '../../../build/driver/scratch';
import { startServices } from '../../support/services';
import { BACKUP, gamesOf, startPlayer, tallyOf } from './players';

const time = Date.UTC(2026, 2, 3, 12);

function storedFolder() {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/records-1', import.meta.url), folder, { recursive: true });
  return folder;
}

async function imported() {
  const app = await startPlayer({ time });
  await app.call('importBackup', { text: BACKUP, withSettings: true });
  return app;
}

test.each([
  ['stored files', () => startPlayer({ folder: storedFolder(), time })],
  ['a backup', imported],
])('%s of version 1 can be read whole', async (_, start) => {
  vi.stubEnv('TZ', 'UTC');
  const app = await start();
  expect(await tallyOf(app)).toMatchObject({ played: 3, won: 2, bankroll: -52 });
  expect(await tallyOf(app, { variant: 'smokey.d2' })).toMatchObject({ played: 1, won: 0 });
  for (const { id, startedAt } of await gamesOf(app)) {
    expect(replay(CATALOGUE, await app.call('pastGame', { id, startedAt })).ok).toBe(true);
  }
  const { days, streaks } = await app.call('dailyCalendar', {});
  expect(days.map(({ state }) => state)).toEqual(['tried', 'won', 'open']);
  expect(streaks).toEqual({ current: 1, longest: 1 });
  vi.unstubAllEnvs();
});

test('the games in progress in a backup of version 1 go on where they were', async () => {
  const app = await imported();
  const { view } = await app.call('switchGame', { game: 'smokey' });
  expect(view).toMatchObject({ deal: 5, houseRules: { draw: 2 }, moveCount: 2, canRedo: true });
  expect((await app.call('playDaily', { date: '2026-03-01' })).view.moveCount).toBe(4);
});

test('a ruined month costs only itself, and ruined moves cost no result', async () => {
  const folder = storedFolder();
  writeFileSync(join(folder, 'results/2026-02.json'), '{"version":1,"content":{"id":["x"]}}');
  writeFileSync(join(folder, 'replays/2026-03.1.json'), 'garbage');
  const app = startServices({ folder, time });
  // The results are read ahead, so their notice may come with the opening.
  const { notices } = await app.call('open');
  const games = await gamesOf(app);
  expect(games).toHaveLength(2);
  const { id, startedAt } = games[0];
  const { error } = replay(CATALOGUE, await app.call('pastGame', { id, startedAt }));
  expect(english.format(error)).toMatch(/were not kept/);
  expect([...notices, ...app.events.filter(({ name }) => name === 'notice')]).toHaveLength(2);
});

import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { timeline } from '#shared/records/timeline';
import { backupOf } from '../../support/past-games';
import { dealGolf, gamesOf, startPlayer, tallyOf, winGolf } from './players';

const NOON = Date.UTC(2026, 2, 1, 12);

/** Games that ended a minute apart, in the order given. */
const records = (games) =>
  games.map((game, index) => ({
    id: `game-${index}`,
    variant: 'klondike',
    deal: index + 1,
    daily: null,
    won: false,
    assisted: false,
    startedAt: NOON - 86_400_000 * (index % 40),
    endedAt: NOON + index * 60_000,
    elapsedMs: 1000,
    moveCount: 10,
    score: 0,
    moves: null,
    ...game,
  }));

async function playerWith(games) {
  const app = await startPlayer();
  const text = backupOf({ results: records(games) });
  await app.call('importBackup', { text, withSettings: false });
  return app;
}

const won = (elapsedMs, moveCount, more = {}) => ({ won: true, elapsedMs, moveCount, ...more });

test('streaks and bests come from unassisted wins, which assisted ones do not interrupt', async () => {
  const app = await playerWith([
    won(300, 130),
    won(200, 140),
    won(1, 1, { assisted: true }),
    won(400, 120),
    {},
    won(500, 150),
  ]);
  expect(await tallyOf(app)).toEqual({
    played: 6,
    won: 4,
    assistedWins: 1,
    streak: 1,
    longestStreak: 3,
    bestTimeMs: 200,
    fewestMoves: 120,
    cleanWins: 0,
    bestScore: null,
    bestTimedScore: null,
    bestScoreKind: null,
    bankroll: null,
  });
});

test('house rules keep records of their own', async () => {
  const app = await playerWith([won(300, 130), won(9, 9, { variant: 'klondike.d2' })]);
  await app.call('newDeal', { game: 'klondike', houseRules: { draw: 2, passes: 'unlimited' } });
  await app.play('s');
  await app.call('restart');
  expect(await tallyOf(app)).toMatchObject({ played: 1, bestTimeMs: 300 });
  expect(await tallyOf(app, { variant: 'klondike' })).toMatchObject({ played: 1 });
  expect(await tallyOf(app, { variant: 'klondike.d2' })).toMatchObject({ played: 2, won: 1 });
  expect(await tallyOf(app, 'house')).toMatchObject({ played: 2, bestTimeMs: 9 });
});

test('the bankroll adds up games for stakes, and help earns nothing', async () => {
  const variant = 'klondike-vegas';
  const app = await playerWith([
    { variant, won: true, score: 208 },
    { variant, won: true, score: 208, assisted: true },
    { variant, score: -32, assisted: true },
    { score: 500 },
  ]);
  await app.call('newDeal', { game: variant, deal: 1 });
  await app.play('s');
  await app.call('newDeal', {});
  expect((await tallyOf(app)).bankroll).toBe(208 - 32 - 52);
});

test('resetting one game leaves the others', async () => {
  const app = await playerWith([{}, { variant: 'golf' }, { variant: 'klondike.d2' }]);
  await app.call('resetStatistics', { variant: 'klondike' });
  const left = await gamesOf(app.reopen());
  expect(left.map(({ variant }) => variant)).toEqual(['klondike.d2', 'golf']);
});

test('past games come latest first, in pages, and can be filtered', async () => {
  const app = await playerWith(Array.from({ length: 60 }, (_, index) => ({ won: index < 3 })));
  const deals = async (query) => (await gamesOf(app, query)).map(({ deal }) => deal);
  expect((await deals({})).slice(0, 2)).toEqual([60, 59]);
  expect(await deals({ page: 1 })).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(await deals({ won: true })).toEqual([3, 2, 1]);
  expect(await deals({ variant: 'golf' })).toEqual([]);
});

test('the chart goes by local days, through a change of the clocks', () => {
  vi.stubEnv('TZ', 'America/New_York');
  const ends = [
    '2025-12-31T23:59-05:00',
    '2026-03-08T00:00-05:00',
    '2026-03-08T23:59-04:00',
    '2026-03-09T00:00-04:00',
    '2026-03-10T00:00-04:00',
  ];
  const games = records(ends.map((end) => ({ won: true, endedAt: Date.parse(end) })));
  const { days, months, years } = timeline(games, Date.parse('2026-03-09T12:00-04:00'));
  vi.unstubAllEnvs();
  const wins = (periods) =>
    periods.filter((period) => period.won).map(({ date, won }) => [date, won]);
  expect(wins(days)).toEqual([
    ['2026-03-08', 2],
    ['2026-03-09', 1],
  ]);
  expect(wins(months)).toEqual([
    ['2025-12-01', 1],
    ['2026-03-01', 4],
  ]);
  expect(wins(years)).toEqual([
    ['2025-01-01', 1],
    ['2026-01-01', 4],
  ]);
});

test('figures kept up with each result are those of a fresh start', async () => {
  const app = await playerWith([won(300, 130, { endedAt: NOON - 5 }), { endedAt: NOON - 4 }]);
  const statistics = (player) => player.call('statistics', { scope: 'standard' });
  const steps = [
    () => winGolf(app),
    async () => [await dealGolf(app), await app.play('s'), await dealGolf(app)],
    () => app.call('undo'),
    () => {
      const results = records([won(9, 9, { id: 'earlier', endedAt: NOON - 9 })]);
      return app.call('importBackup', { text: backupOf({ results }), withSettings: false });
    },
    () => app.call('resetStatistics', { variant: 'golf' }),
  ];
  const played = [];
  for (const step of steps) {
    await statistics(app);
    app.clock.now += 1000;
    await step();
    const kept = await statistics(app);
    const fresh = app.reopen();
    expect(kept).toEqual(await statistics(fresh));
    await fresh.services.close();
    played.push(kept.tally.played);
  }
  expect(played).toEqual([3, 4, 3, 4, 3]);
});

test('a deal is known to be assisted without reading the records again', async () => {
  const app = await playerWith([won(1, 1, { assisted: true, variant: 'klondike.d2' })]);
  await app.services.close();
  const reads = vi.spyOn(fs, 'readFileSync');
  onTestFinished(() => reads.mockRestore());
  async function startOn(deal) {
    reads.mockClear();
    const { services, view } = app.reopen();
    services.launch({ game: 'klondike', deal });
    const readsRecords = reads.mock.calls.some(([path]) => String(path).includes('results'));
    const { assisted } = await view();
    await services.close();
    return { assisted, readsRecords };
  }
  expect(await startOn(1)).toEqual({ assisted: true, readsRecords: false });
  expect(await startOn(2)).toEqual({ assisted: false, readsRecords: false });

  // The first release kept no list.
  for (const copy of ['.', 'last-good']) fs.rmSync(join(app.folder, copy, 'assisted.json'));
  expect(await startOn(1)).toEqual({ assisted: true, readsRecords: true });
  expect(await startOn(2)).toEqual({ assisted: false, readsRecords: false });
});

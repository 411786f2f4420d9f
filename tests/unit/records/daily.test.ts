import { afterEach, describe, expect, test, vi } from 'vitest';
import { streaksOf } from '#shared/daily/progress';
import { readProofs } from '../../../build/daily/proofs';
import { challengeOn } from '../../../src-main/services/daily/schedule';
import { CATALOGUE } from '#shared/games/catalogue';
import { resultText } from '../../../src-renderer/screens/daily/result-text';
import { games } from '../../../src-renderer/state/games';
import { startPlayer, tallyOf } from './players';

const proofs = readProofs();

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function playerAt(time, zone = 'UTC') {
  vi.stubEnv('TZ', zone);
  return startPlayer({ time: Date.parse(time) });
}

const calendarOf = (app, month) => app.call('dailyCalendar', { month });
const todayOf = async (app) => (await calendarOf(app)).today;

/** Plays all but the last move, and gives that. */
async function nearlyWin(app, date) {
  const { view } = await app.call('playDaily', { date });
  const line = proofs.get(view.daily);
  await app.play(...line.slice(0, -1));
  return line.at(-1);
}
const win = async (app, date) => app.play(await nearlyWin(app, date));

describe('the local date picks the deal', () => {
  test.each([
    ['Etc/GMT+12', '2026-03-02T11:59:59Z', '2026-03-01'],
    ['Etc/GMT+12', '2026-03-02T12:00:00Z', '2026-03-02'],
    ['Pacific/Kiritimati', '2026-03-02T09:59:59Z', '2026-03-02'],
    ['Pacific/Kiritimati', '2026-03-02T10:00:00Z', '2026-03-03'],
    ['Asia/Kathmandu', '2026-12-31T18:15:00Z', '2027-01-01'],
    // Days of 23 and 25 hours, and one that has no midnight.
    ['America/New_York', '2026-03-08T23:59:59-04:00', '2026-03-08'],
    ['America/New_York', '2026-03-09T00:00:00-04:00', '2026-03-09'],
    ['America/New_York', '2026-11-01T23:59:59-05:00', '2026-11-01'],
    ['America/Havana', '2026-03-08T01:00:00-04:00', '2026-03-08'],
  ])('in %s at %s it is %s', async (zone, time, date) => {
    const app = await playerAt(time, zone);
    const { game, deal } = challengeOn(date);
    expect((await app.call('playDaily', {})).view).toMatchObject({ daily: date, game, deal });
  });
});

test('a challenge resumes after a restart, and displaces no ordinary game', async () => {
  const app = await playerAt('2026-03-02T12:00Z');
  const { game } = await todayOf(app);
  await app.call('newDeal', { game, deal: 1 });
  const ordinary = await app.play((await app.view()).moves[0].move);
  await app.call('playDaily', {});
  const begun = await app.play(proofs.get('2026-03-02')[0]);

  const later = app.reopen();
  expect(await later.view()).toEqual(begun);
  expect((await later.call('switchGame', { game })).view).toEqual(ordinary);
  expect((await later.call('playDaily', {})).view).toEqual(begun);
  expect((await tallyOf(later)).played).toBe(0);
});

test('the calendar tells won, tried and missed days, and only past days can be played', async () => {
  const app = await playerAt('2026-03-01T12:00Z');
  await app.call('playDaily', {});
  app.clock.now = Date.parse('2026-03-05T12:00Z');
  await win(app, '2026-03-02');
  await app.call('playDaily', { date: '2026-03-03' });
  await app.play(proofs.get('2026-03-03')[0]);
  await app.call('playDaily', { date: '2026-03-04' });
  const { days, streaks, daysWon } = await calendarOf(app.reopen());
  expect(days.map(({ state }) => state)).toEqual(['missed', 'won', 'tried', 'missed', 'open']);
  expect(days[1].win).toMatchObject({ on: '2026-03-05', moveCount: days[1].solverMoves });
  expect({ streaks, daysWon }).toEqual({ streaks: { current: 0, longest: 0 }, daysWon: 1 });

  const refusal = async (date) => (await app.services.dispatch('playDaily', { date })).error;
  expect(await refusal('2026-03-06')).toMatch(/until that day/);
  expect(await refusal('2025-12-31')).toMatch(/begin on 2026-01-01/);
});

test('a game played across midnight keeps its date, and is won late', async () => {
  const app = await playerAt('2026-03-02T23:58+14:00', 'Pacific/Kiritimati');
  const last = await nearlyWin(app);
  app.clock.now += 5 * 60_000;
  expect(await app.play(last)).toMatchObject({ daily: '2026-03-02', status: 'won' });
  const { days, today, streaks } = await calendarOf(app);
  expect(days[1]).toMatchObject({ state: 'won', win: { on: '2026-03-03' } });
  expect(today).toMatchObject({ date: '2026-03-03', state: 'open' });
  expect(streaks.current).toBe(0);
});

test('left open overnight, the app tells the page of the new day', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const app = await playerAt('2026-03-02T23:00Z');
  vi.advanceTimersByTime(60_000);
  app.clock.now += 8 * 3_600_000;
  vi.advanceTimersByTime(60_000);
  const told = app.events.filter(({ name }) => name === 'daily');
  expect(told.map(({ payload }) => payload.today.date)).toEqual(['2026-03-03']);
  expect((await app.call('playDaily', {})).view.daily).toBe('2026-03-03');
});

test('a streak runs through a short day, and survives a clock set back', async () => {
  const app = await playerAt('2026-03-28T23:30Z', 'Europe/London');
  await win(app);
  app.clock.now = Date.parse('2026-03-29T23:30+01:00');
  await win(app);
  const streaksAt = async (time) => {
    app.clock.now = Date.parse(time);
    return (await calendarOf(app.reopen())).streaks;
  };
  expect(await streaksAt('2026-03-28T12:00Z')).toEqual({ current: 2, longest: 2 });
  expect((await calendarOf(app)).days.at(-1)).toMatchObject({ date: '2026-03-29', state: 'won' });
  expect(await streaksAt('1999-01-01T12:00Z')).toEqual({ current: 0, longest: 2 });
  expect(await streaksAt('2026-03-30T22:59Z')).toEqual({ current: 2, longest: 2 });
  expect(await streaksAt('2026-03-30T23:00Z')).toEqual({ current: 0, longest: 2 });
});

test('a late win does not bridge two streaks, nor does a wrong year end one', () => {
  const wonOn = {
    '2027-12-30': '2027-12-30',
    '2027-12-31': '2027-12-31',
    '2028-01-01': '2028-01-01',
    '2028-01-02': '2028-01-03',
    '2028-01-03': '2028-01-03',
    '2028-01-04': '2028-01-04',
    '2035-05-05': '2035-05-05',
  };
  const progress = Object.fromEntries(
    Object.entries(wonOn).map(([date, on]) => [date, { win: { on } }]),
  );
  expect(streaksOf(progress, '2028-01-05')).toEqual({ current: 2, longest: 3 });
});

test('the result to copy holds figures only, and none that are hidden', () => {
  games.value = CATALOGUE;
  const day = { date: '2026-03-02', game: 'smokey', solverMoves: 98 };
  const won = { on: day.date, moveCount: 112, elapsedMs: 247_000, assisted: false };
  expect(resultText(day, won, 5, { showClock: true, showStatistics: true })).toBe(
    'Baize daily challenge, 2 March 2026\n♠ Smokey won in 112 moves (solver: 98) · 4:07\n5 days in a row',
  );
  expect(resultText(day, { ...won, assisted: true }, 5, {})).toBe(
    'Baize daily challenge, 2 March 2026\n♠ Smokey won in 112 moves (solver: 98) · assisted',
  );
});

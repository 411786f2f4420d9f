import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { addDays, weekdayOf } from '#shared/daily/dates';
import { findGame } from '#shared/games/catalogue';
import { prove, readProofs } from '../../../build/daily/proofs';
import { REST_DAYS } from '../../../build/daily/rotation';
import { printDailies } from '../../../src-main/cli/daily';
import { printLine } from '../../../src-main/cli/output';
import { extraOn } from '../../../src-main/services/daily/extras';
import { challengeOn, SCHEDULED_DAYS } from '../../../src-main/services/daily/schedule';

vi.mock('../../../src-main/cli/output', () => ({ printLine: vi.fn() }));

const dates = Array.from({ length: SCHEDULED_DAYS }, (_, day) => addDays('2026-01-01', day));
const challenges = dates.map(challengeOn);
const proofs = readProofs();

test('no challenge ever changes', () => {
  expect(dates.at(-1)).toBe('2036-12-31');
  const names = challenges.map(({ game, deal }) => `${game} ${deal}`);
  expect(new Set(names).size).toBe(dates.length);
  expect(createHash('sha256').update(names.join()).digest('hex')).toBe(
    '386562c113efef17a22b457d62cf9922b9b9c26c0817d3147f15111f4e97cebd',
  );
});

test('a sample that covers every game is won by its stored line', () => {
  const sample = dates.filter((_, day) => day % 11 === 0);
  expect(sample.filter((date) => !prove(date, proofs.get(date)).ok)).toEqual([]);
  const gamesIn = (some) => new Set(some.map((date) => challengeOn(date).game));
  expect(gamesIn(sample)).toEqual(gamesIn(dates));
});

test('a line that is cut short, or is for another day, proves nothing', () => {
  expect(prove(dates[0], proofs.get(dates[0]).slice(0, -1)).error).toBe('The line does not win.');
  expect(prove(dates[0], proofs.get(dates[1])).ok).toBe(false);
});

test('any eight weeks have a dozen well-known games, Smokey among them', () => {
  for (let day = 0; day + 56 <= dates.length; day += 7) {
    const games = new Set(challenges.slice(day, day + 56).map(({ game }) => game));
    expect(games.size).toBeGreaterThanOrEqual(12);
    expect(games).toContain('smokey');
  }
  const games = [...new Set(challenges.map(({ game }) => findGame(game)))];
  expect(games.filter(({ tier, rules }) => tier !== 1 || rules.redeal)).toEqual([]);
});

test('a game rests between its turns, also where the schedule goes round', () => {
  const tooSoon = dates.filter((date) =>
    Array.from(
      { length: REST_DAYS },
      (_, days) => challengeOn(addDays(date, days + 1)).game,
    ).includes(challengeOn(date).game),
  );
  expect(tooSoon).toEqual([]);
});

test.each([
  ['2037-01-01', '2026-01-01'],
  ['2025-12-31', '2036-12-31'],
  ['2048-01-02', '2026-01-01'],
])('%s has the challenge of %s, on the same day of the week', (outside, inside) => {
  expect(challengeOn(outside)).toEqual(challengeOn(inside));
  expect(weekdayOf(outside)).toBe(weekdayOf(inside));
});

test('the command prints any real date, and names what is wrong with others', async () => {
  const given = ['2028-02-29', '0001-01-01', '9999-12-31'];
  await printDailies(given);
  const printed = printLine.mock.calls.flat();
  expect(printed).toEqual(
    given.map((date) => ({ date, game: challengeOn(date).game, deal: challengeOn(date).deal })),
  );
  await expect(printDailies(['2027-02-29'])).rejects.toThrow('There is no such day as 2027-02-29.');
  await expect(printDailies(['1/2/2027'])).rejects.toThrow('A date is written YYYY-MM-DD');
});

test('with --all it prints the main challenge, then the quick and the hard one', async () => {
  const date = '2026-03-02';
  printLine.mockClear();
  await printDailies([date], { all: true });
  expect(printLine.mock.calls.flat()).toEqual([
    { date, game: 'whitehorse', deal: 877784, goal: { kind: 'win' } },
    { date, ...extraOn(date, 'quick') },
    { date, ...extraOn(date, 'hard') },
  ]);
});

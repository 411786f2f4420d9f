import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { badgeDates, badgeOf } from '#shared/daily/badges';
import { addDays, datesIn } from '#shared/daily/dates';
import { goalText } from '#shared/daily/goal-words';
import { spellGoal, TIERS } from '#shared/daily/goals';
import { firstDayOf, mergeProgress } from '#shared/daily/progress';
import { english } from '#shared/messages/english';
import { proveExtra } from '../../../build/daily/extras/prove-extra';
import { baseGame } from '../../../build/daily/extras/rotation';
import { extraOn } from '../../../src-main/services/daily/extras';
import { challengeOn, SCHEDULED_DAYS } from '../../../src-main/services/daily/schedule';
import { extraProofs, firstExtra, follow } from '../../support/extras';
import { gamesOf, startPlayer, tallyOf } from './players';

describe('the schedule', () => {
  const dates = Array.from({ length: SCHEDULED_DAYS }, (_, day) => addDays('2026-01-01', day));
  const all = dates.flatMap((date) =>
    TIERS.map((tier) => ({ date, tier, ...extraOn(date, tier) })),
  );

  test('never changes, and goes round again', () => {
    const names = all.map(({ game, deal, goal }) => `${game} ${deal} ${spellGoal(goal)}`);
    expect(new Set(names).size).toBe(8036);
    expect(createHash('sha256').update(names.join()).digest('hex')).toBe(
      '1eb9acc4b117885f2eedceab4101522c31cdc5f195adfa5d505ff88c0eb28aa2',
    );
    expect(extraOn('2037-01-01', 'hard')).toEqual(extraOn('2026-01-01', 'hard'));
  });

  test('gives each day three games and three kinds of goal', () => {
    const dull = dates.filter((date) => {
      const [quick, hard] = TIERS.map((tier) => extraOn(date, tier));
      const games = new Set([challengeOn(date), quick, hard].map(({ game }) => baseGame(game)));
      return games.size < 3 || quick.goal.kind === hard.goal.kind;
    });
    expect(dull).toEqual([]);
  });

  test('is proven in a sample that has every game with every goal', () => {
    const sample = all.filter((_, index) => index % 23 === 0);
    const fails = ({ date, tier }) =>
      !proveExtra(date, tier, extraProofs.get(`${date}.${tier}`)).ok;
    expect(sample.filter(fails)).toEqual([]);
    const sorts = (some) => new Set(some.map(({ tier, game, goal }) => tier + game + goal.kind));
    expect(sorts(sample)).toEqual(sorts(all));
    const { date, line } = firstExtra('quick', 'cards');
    expect(proveExtra(date, 'quick', line.slice(0, -1)).error).toMatch(/does not meet/);
  });
});

test.each([
  [{ kind: 'cards', cards: ['2D', '3C'] }, 'Send the two of diamonds and the three of clubs home'],
  [{ kind: 'cards', cards: ['6C', '6D', '6H', '6S'] }, 'Send all four sixes home'],
  [{ kind: 'score', score: 9400 }, 'Score 9,400 points'],
  [{ kind: 'moves', moves: 89 }, 'Win within 89 moves'],
])('%j is worded', (goal, text) => expect(english.format(goalText(goal))).toBe(text));

async function open({ date, tier }, autoMove = 'off') {
  const app = await startPlayer({ time: Date.parse('2026-06-30T12:00Z') });
  await app.call('changeSettings', { autoMove });
  return { app, ...(await app.call('playDaily', { date, tier })) };
}
const refusalOf = async (app, name, argument?) =>
  (await app.services.dispatch(name, argument)).error;
const dayOf = async (app, date) =>
  (await app.call('dailyCalendar', { month: date.slice(0, 7) })).days.find(
    (day) => day.date === date,
  );

test.each([
  ['cards', 'always'],
  ['free', 'safe'],
  ['score', 'off'],
  ['run', 'safe'],
  ['moves', 'always'],
  ['passes', 'always'],
])('a goal of %s is met with auto-move %s, and is no result', async (kind, autoMove) => {
  const extra = firstExtra('quick', kind);
  const { app, view } = await open(extra, autoMove);
  expect(view.extra).toMatchObject({ goal: extra.goal, progress: { state: 'open' } });
  const end = await follow(app, extra.line, view);
  expect(end).toMatchObject({ status: 'won', moveCount: extra.line.length, moves: [] });
  expect(await refusalOf(app, 'play', { move: 's' })).toBe('The goal has been reached.');
  expect((await app.call('undo')).view.status).not.toBe('won');
  await app.call('restart');
  const day = await dayOf(app.reopen(), extra.date);
  expect([day, ...day.extras].map(({ state }) => state)).toEqual(['open', 'won', 'open']);
  expect(await gamesOf(app)).toEqual([]);
});

test('a goal won on the day keeps no streak, and a try given up is no loss', async () => {
  const { date, tier, line } = firstExtra('quick', 'free');
  const app = await startPlayer({ time: new Date(`${date}T12:00`).getTime() });
  await app.call('playDaily', { tier });
  await app.play(line[0]);
  await follow(app, line, (await app.call('restart')).view);
  expect(await app.call('dailyCalendar', {})).toMatchObject({
    streaks: { current: 0 },
    daysWon: 0,
    wonInMonth: 1,
  });
  expect((await tallyOf(app)).played).toBe(0);
});

test.each([
  ['passes', 'klondike'],
  ['moves', 'westcliff'],
  ['run', 'golf'],
])('drawing on and on loses a goal of %s, until it is undone', async (kind, game) => {
  const { app } = await open(firstExtra('quick', kind, game));
  let view = await app.view();
  while (view.status === 'playing') {
    const { move } = view.moves.find((each) => each.move === 's') ?? view.moves[0];
    view = await app.play(move);
  }
  expect(view).toMatchObject({ status: 'stuck', extra: { progress: { state: 'lost' } } });
  if (kind === 'passes') expect(view.extra.progress.used).toBe(2);
  expect((await app.call('undo')).view.extra.progress.state).toBe('open');
});

test('the three keep their own games, through New, a restart and a backup', async () => {
  const extra = firstExtra('hard', 'moves');
  const { date, line } = extra;
  const { app } = await open(extra);
  const begun = await app.play(...line.slice(0, 3));
  expect(await refusalOf(app, 'findSolution')).toMatch(/goal of its own/);
  expect((await app.call('playDaily', { date })).view).toMatchObject({ extra: null, moveCount: 0 });
  const quick = await app.call('playDaily', { date, tier: 'quick' });
  await follow(app, extraProofs.get(`${date}.quick`), quick.view);
  await app.call('playDaily', { date, tier: 'hard' });
  expect((await app.call('newDeal', {})).view.extra).toBeNull();
  const later = app.reopen();
  expect((await later.call('undo')).view).toMatchObject({ extra: begun.extra, piles: begun.piles });

  const other = await startPlayer({ time: app.clock.now });
  const { text } = await later.call('exportBackup');
  await other.call('importBackup', { text, withSettings: false });
  expect((await dayOf(other, date)).extras.map(({ state }) => state)).toEqual(['won', 'tried']);
  expect((await other.call('playDaily', { date, tier: 'hard' })).view.extra).toEqual(begun.extra);
});

test('a day is missed only after the first on which a challenge was opened', async () => {
  const app = await startPlayer({ time: new Date('2026-03-03T12:00').getTime() });
  const missed = async () =>
    (await app.call('dailyCalendar', {})).days.filter(({ state }) => state === 'missed');
  expect(await missed()).toEqual([]);
  await app.call('playDaily', { date: '2026-01-01', tier: 'quick' });
  app.clock.now += 2 * 86_400_000;
  expect((await missed()).map(({ date }) => date)).toEqual(['2026-03-03', '2026-03-04']);
  expect(firstDayOf({ '2026-01-05': { win: { on: '2026-02-01' } } })).toBe('2026-02-01');
});

const won = (on) => ({ game: 'golf', deal: 1, tried: true, win: { on } });

test('progress merges the same either way, and each earliest win stands', () => {
  const here = {
    '2026-03-01': { ...won('2026-03-04'), openedOn: '2026-03-04', quick: won('2026-03-04') },
  };
  const there = {
    '2026-03-01': {
      game: 'golf',
      deal: 1,
      tried: false,
      quick: won('2026-03-02'),
      hard: won('2026-03-02'),
    },
  };
  const merged = mergeProgress(here, there);
  expect(merged).toEqual(mergeProgress(there, here));
  expect(merged['2026-03-01']).toEqual({
    ...there['2026-03-01'],
    ...won('2026-03-04'),
    openedOn: '2026-03-04',
  });
});

test('February takes 10, 28, 56 and 84 challenges for its badges', () => {
  function february(count) {
    const progress = {};
    const places = datesIn('2026-02').flatMap((date) => [[date], [date, 'quick'], [date, 'hard']]);
    for (const [date, tier] of places.slice(0, count)) {
      if (tier) progress[date][tier] = won(date);
      else progress[date] = won(date);
    }
    return progress;
  }
  expect(
    [9, 10, 27, 28, 55, 56, 83, 84].map((count) => badgeOf(february(count), '2026-02')),
  ).toEqual([null, 'bronze', 'bronze', 'silver', 'silver', 'gold', 'gold', 'perfect']);
  expect(badgeDates(february(28), '2026-02')).toEqual({
    bronze: '2026-02-04',
    silver: '2026-02-10',
  });
  expect(badgeOf({ ...february(9), '2026-03-01': won('2026-03-01') }, '2026-02')).toBe(null);
});

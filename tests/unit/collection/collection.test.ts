import { describe, expect, test } from 'vitest';
import { addToCareer, emptyCareer } from '#shared/collection/career';
import { collectionOf } from '#shared/collection/collection';
import { suggestions } from '#shared/collection/suggestions';
import { TOURS } from '#shared/collection/tours';
import { addDays } from '#shared/daily/dates';
import { CATALOGUE } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { backupOf } from '../../support/past-games';
import { startPlayer, winGolf } from '../records/players';

const NOON = Date.UTC(2026, 2, 1, 12);
const NOTHING = { id: 'none', daily: null, elapsedMs: 0 };

const recordsOf = (games) =>
  games.map((game, index) => ({
    id: `game-${index}`,
    variant: 'klondike',
    deal: index + 1,
    daily: null,
    won: true,
    assisted: false,
    hints: 1,
    undos: 0,
    startedAt: NOON,
    endedAt: NOON + index,
    elapsedMs: 600_000,
    moveCount: 130,
    score: 0,
    ...game,
  }));

function collect(games, progress = {}, onTable = NOTHING) {
  const career = emptyCareer();
  for (const record of recordsOf(games)) addToCareer(career, CATALOGUE, record);
  return collectionOf(career, progress, onTable);
}

const awardIn = ({ awards }, id) => awards.find((award) => award.id === id);
const idsOf = ({ awards }, field = 'earnedOn') =>
  awards.filter((award) => award[field]).map(({ id }) => id);

const times = (count, game = {}) => Array.from({ length: count }, () => game);
const winsOf = (games, more = {}) => games.map(({ id }) => ({ variant: id, ...more }));
const ALL = CATALOGUE.list();
const CLEAN = { hints: 0, undos: 0 };
const firstOfFamilies = ALL.filter(
  (game) => game.family !== 'Other' && ALL.find(({ family }) => family === game.family) === game,
);

/** The least that earns each. */
const GAME_WAYS = {
  'first-win': times(1),
  'full-deck': times(52),
  'house-of-cards': times(500),
  'hat-trick': [{}, {}, { won: false }, {}, {}, {}],
  'hot-streak': times(10),
  'second-wind': [{ won: false, deal: 9 }, { variant: 'golf', deal: 9 }, {}, { deal: 9 }],
  handful: [{}, ...winsOf(ALL.slice(0, 5))],
  explorer: winsOf(ALL.slice(0, 25)),
  globetrotter: winsOf(ALL.slice(0, 100)),
  'day-tripper': TOURS[1].games.toReversed().map((variant) => ({ variant })),
  'full-house': [{}, ...winsOf(ALL.filter(({ family }) => family === 'Yukon').slice(0, 10))],
  'family-tree': [{ variant: 'clock' }, ...winsOf(firstOfFamilies.slice(0, 12))],
  prospector: times(10, { variant: 'klondike-draw-3' }),
  locksmith: times(25, { variant: 'freecell' }),
  mountaineer: times(10, { variant: 'tripeaks' }),
  pharaoh: [...times(3, { variant: 'pyramid', deal: 99 }), ...times(2, { variant: 'pyramid' })],
  'eight-legs': [{ variant: 'spider-2-suits' }, { variant: 'spider' }],
  'open-sesame': [{ variant: 'forty-thieves.pu' }, { variant: 'forty-thieves' }],
  'light-touch': [{ hints: null, undos: null }, { hints: 0, undos: 1 }, {}, CLEAN],
  flawless: [CLEAN, ...winsOf(ALL.slice(0, 10), CLEAN)],
  lightning: [{ elapsedMs: 180_000 }, { variant: 'golf', elapsedMs: 9 }, { elapsedMs: 179_999 }],
  'short-cut': [91, 90].map((moveCount) => ({ variant: 'freecell', moveCount })),
  'deep-water': [{ variant: 'spider' }, { variant: 'triple-klondike' }],
  'long-odds': [{ variant: 'golf' }, { variant: 'trigon' }],
};

/** Challenges in the order won, as [days after 1 February, tier, days late]. */
const days = (count, tiers = ['main'], from = 0) =>
  times(count).flatMap((_, day) => tiers.map((tier) => [from + day, tier]));
const DAILY_WAYS = {
  daybreak: days(1, ['quick']),
  'seven-days': [...days(6), [6, 'main', 1], ...days(7, ['main'], 7)],
  moonlighter: days(30),
  'triple-crown': [...days(2, ['main', 'hard']), [1, 'quick', 5]],
  regular: days(50, ['quick', 'hard']),
  'golden-month': days(28, ['main', 'quick']),
};

function progressOf(challenges, help = {}) {
  const progress = {};
  for (const [index, [day, tier, late = 0]] of challenges.entries()) {
    const date = addDays('2026-02-01', day);
    const win = { on: addDays(date, late), elapsedMs: index + 1, assisted: false, ...help };
    progress[date] = { ...progress[date], ...(tier === 'main' ? { win } : { [tier]: { win } }) };
  }
  return progress;
}

test('every award has a way to it here, and none is had for nothing', () => {
  const { awards } = collect([]);
  expect(awards.map(({ id }) => id)).toEqual(Object.keys({ ...GAME_WAYS, ...DAILY_WAYS }));
  expect(awards.filter(({ done, earnedOn }) => done > 0 || earnedOn)).toEqual([]);
});

describe.each(Object.entries(GAME_WAYS))('%s', (id, games) => {
  test('is earned by its last win and no sooner, and is new only at that win', () => {
    const { done, goal, earnedOn } = awardIn(collect(games.slice(0, -1)), id);
    expect({ left: goal - done, earnedOn }).toEqual({ left: 1, earnedOn: null });
    const at = (index) =>
      collect([...games, games.at(-1)], {}, { ...NOTHING, id: `game-${index}` });
    expect(awardIn(at(games.length - 1), id)).toMatchObject({ done: goal, isNew: true });
    expect(awardIn(at(games.length), id)).toMatchObject({ done: goal, isNew: false });
  });

  test('is not earned with the solver or by hints', () => {
    for (const help of [{ assisted: true }, { hints: 4 }]) {
      expect(idsOf(collect(games.map((game) => ({ ...game, ...help }))))).toEqual([]);
    }
  });
});

describe.each(Object.entries(DAILY_WAYS))('%s', (id, challenges) => {
  test('is earned by its last challenge and no sooner, and is new at that win', () => {
    const { done, goal } = awardIn(collect([], progressOf(challenges.slice(0, -1))), id);
    expect(goal - done).toBe(1);
    const [day, , late = 0] = challenges.at(-1);
    const daily = addDays('2026-02-01', day);
    const at = (elapsedMs) => collect([], progressOf(challenges), { id: 'x', daily, elapsedMs });
    const earnedOn = addDays(daily, late);
    expect(awardIn(at(challenges.length), id)).toMatchObject({ earnedOn, isNew: true });
    expect(awardIn(at(0.5), id), 'won again').toMatchObject({ earnedOn, isNew: false });
  });

  test('is not earned with the solver or by hints', () => {
    for (const help of [{ assisted: true }, { hints: 4 }]) {
      expect(idsOf(collect([], progressOf(challenges, help)))).toEqual([]);
    }
  });
});

test('a game is won only by the player and under its own rules', () => {
  const { games } = collect([
    { variant: 'golf', assisted: true },
    { variant: 'klondike.d2' },
    { variant: 'yukon', won: false },
    { variant: 'freecell', hints: 40 },
    { variant: 'freecell', hints: null },
    { variant: 'from-a-newer-version' },
  ]);
  expect(games).toEqual({
    golf: { played: 1, won: 0, lesserWin: 'helped' },
    klondike: { played: 1, won: 0, lesserWin: 'house' },
    yukon: { played: 1, won: 0, lesserWin: null },
    freecell: { played: 2, won: 1, lesserWin: null },
  });
});

test('every stop of a tour is a game of one family', () => {
  for (const { id, games } of TOURS) {
    expect(new Set(games.map((game) => CATALOGUE.find(game)!.family)).size, id).toBe(1);
  }
});

test('suggestions are one rule from a starred or much played game, and not yet won', () => {
  const suggested = (favourites, games) =>
    [...suggestions(CATALOGUE, favourites, collect(games).games)].map(
      ({ game, like, difference }) => `${like.id} > ${game.id}: ${english.format(difference)}`,
    );
  const russian = 'yukon > russian-solitaire: build down in suit';
  expect(suggested([], times(2, { variant: 'yukon' }))).toEqual([]);
  expect(suggested([], times(3, { variant: 'yukon' }))[0]).toBe(russian);
  expect(suggested(['gone', 'yukon'], [])[0]).toBe(russian);
  const lost = { variant: 'russian-solitaire', won: false };
  expect(suggested(['yukon'], [lost]).at(-1)).toBe(russian);
  expect(suggested(['yukon'], [{ ...lost, won: true }])).not.toContain(russian);
  expect(suggested(['yukon'], []).join()).not.toContain('australian-patience');
});

test('the collection follows a win, an import and a reset', async () => {
  const app = await startPlayer();
  await winGolf(app);
  expect(idsOf(await app.call('collection'), 'isNew')).toEqual(['first-win', 'light-touch']);

  const earlier = { startedAt: 0, endedAt: Date.UTC(2020, 5, 15, 12), moves: null };
  const results = recordsOf([earlier, earlier]);
  await app.call('importBackup', { text: backupOf({ results }), withSettings: false });
  const merged = await app.call('collection');
  expect(awardIn(merged, 'first-win').earnedOn).toMatch(/^2020-06/);
  expect(idsOf(merged, 'isNew')).toEqual(['hat-trick', 'light-touch']);

  await app.call('resetStatistics', {});
  expect(idsOf(await app.call('collection'))).toEqual([]);
});

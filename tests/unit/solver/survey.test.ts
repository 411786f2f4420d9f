import { describe, expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { winsFrom } from '#shared/solver/solution';
import { solve } from '#shared/solver/solve';
import { knownWinnableDeals, winRange, winShareOf } from '#shared/survey/win-share';
import RESULTS from '../../../src-shared/survey/results.json';
import { GameSurvey, rulesHash } from '../../../build/survey/game-survey';
import WON_DEALS from '../../fixtures/won-deals.json';
import { PUBLISHED } from '../../../build/survey/published';
import { dealOf } from '../../../build/solver/solving';
import { unpackLine } from '../../../build/survey/won-deals';

/** A long search has won no deal of these. */
const NEVER_WON = ['robert'];

describe('the stored results', () => {
  // A game that has just been added has no results yet, and needs none.
  const surveyed = GAMES.filter(({ id }) => winShareOf(id));

  test('are for the present rules; if not, `npm run survey -- GAME`', () => {
    const stale = surveyed.filter((game) => RESULTS[game.id].rules !== rulesHash(game));
    expect(stale.map(({ id }) => id)).toEqual([]);
    expect(surveyed).toHaveLength(Object.keys(RESULTS).length);
    expect(surveyed.length).toBeGreaterThanOrEqual(433);
  });

  test('hold a won deal for each game, which replays', () => {
    const replays = (game) => {
      if (!WON_DEALS[game.id]) return false;
      const [number, line] = WON_DEALS[game.id];
      const position = dealOf(game, number);
      return winsFrom(position, unpackLine(position, line));
    };
    const unwon = surveyed.filter((game) => !replays(game)).map(({ id }) => id);
    expect(unwon.sort()).toEqual(NEVER_WON);
  });

  test('stand when a sample of their deals is solved again', () => {
    const confirmed = { winnable: 0, unwinnable: 0 };
    for (const [index, game] of surveyed.entries()) {
      const { won, lost, open, wins } = RESULTS[game.id];
      // Where every win is listed, a deal that is neither listed nor undecided was lost.
      const numbers = Array.from({ length: won === wins.length ? lost : 0 }, (_, at) => at + 1);
      const lostDeal = numbers.find((number) => !wins.includes(number) && !(number in open));
      const number = lostDeal ?? (index % 4 === 0 ? wins[0] : undefined);
      if (number === undefined) continue;
      const { verdict } = solve(dealOf(game, number), { maxNodes: 3000, shorten: false });
      if (verdict === 'unknown') continue;
      expect(verdict, `${game.id} ${number}`).toBe(lostDeal ? 'unwinnable' : 'winnable');
      confirmed[verdict]++;
    }
    expect(confirmed.winnable).toBeGreaterThan(20);
    expect(confirmed.unwinnable).toBeGreaterThan(10);
  });

  test('know nothing of an unknown game', () => {
    expect(winShareOf('constructor')).toBeUndefined();
    expect(knownWinnableDeals('no-such-game')).toEqual([]);
  });
});

/** Far from the deals that the survey counts. */
const FIRST_FRESH_DEAL = 1_000_000_000;

test.each([
  { id: 'klondike', deals: 250, maxNodes: 4000 },
  { id: 'klondike-draw-3', deals: 200, maxNodes: 8000 },
  { id: 'trigon', deals: 500, maxNodes: 4000 },
  { id: 'american-canister', deals: 150, maxNodes: 4000 },
  { id: 'seahaven-towers', deals: 80, maxNodes: 15_000 },
  { id: 'fan', deals: 120, maxNodes: 8000 },
])('fresh deals of $id agree with its stored and published shares', ({ id, deals, maxNodes }) => {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let index = 0; index < deals; index++) {
    const position = dealOf(findGame(id), FIRST_FRESH_DEAL + index);
    counts[solve(position, { maxNodes, shorten: false }).verdict]++;
  }
  const { winnable: won, unwinnable: lost, unknown: undecided } = counts;
  const { low, high } = winRange({ won, lost, undecided });
  // An interval that holds everything would check nothing.
  expect(high - low).toBeLessThan(0.4);
  const stored = winRange(winShareOf(id));
  expect(Math.max(low, stored.low)).toBeLessThan(Math.min(high, stored.high));
  const { percent } = PUBLISHED.find(({ game }) => game === id);
  expect(percent / 100).toBeGreaterThan(low);
  expect(percent / 100).toBeLessThan(high);
});

describe('winRange', () => {
  test("is Wilson's corrected interval at 99%", () => {
    const { low, high } = winRange({ won: 50, lost: 50, undecided: 0 });
    expect(low).toBeCloseTo(0.3706, 3);
    expect(high).toBeCloseTo(0.6294, 3);
  });

  test('counts undecided deals both ways', () => {
    expect(winRange({ won: 30, lost: 50, undecided: 20 })).toEqual({
      low: winRange({ won: 30, lost: 70, undecided: 0 }).low,
      high: winRange({ won: 50, lost: 50, undecided: 0 }).high,
    });
    expect(winRange({ won: 0, lost: 0, undecided: 9 })).toEqual({ low: 0, high: 1 });
  });
});

describe('a survey', () => {
  const game = findGame('clock');
  const run = (survey, deals) => {
    for (let deal = 0; deal < deals; deal++) survey.solveOne();
    return survey;
  };

  test('that is stopped and resumed ends as one that was not', () => {
    const stored = JSON.parse(JSON.stringify(run(new GameSurvey(game), 40)));
    const resumed = run(new GameSurvey(game, stored.record, stored.wonDeal), 40);
    const whole = run(new GameSurvey(game), 80);
    expect({ ...resumed.record, seconds: 0 }).toEqual({ ...whole.record, seconds: 0 });
    expect(resumed.wonDeal).toEqual(whole.wonDeal);
    expect(whole.record.won).toBeGreaterThan(0);
  });

  test('forgets what it found under other rules', () => {
    const { record, wonDeal } = run(new GameSurvey(game), 40);
    const other = new GameSurvey(findGame('golf'), record, wonDeal);
    expect(other.record).toMatchObject({ won: 0, lost: 0, seconds: 0 });
    expect(other.wonDeal).toBeUndefined();
  });
});

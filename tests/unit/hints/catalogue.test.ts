import { describe, expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { FAMILIES } from '#shared/games/game';
import { faultIn, SLIGHT_LIMITS } from '../../support/hint-check';

const MODES = ['off', 'safe', 'always'];

// The best-known games are played to their end here, and all the others in `npm run check:hints`.
describe('hints are legal, never repeat a position, leave a dead stock alone and do not peek', () => {
  test.each(FAMILIES)('in the %s family', (family) => {
    const games = GAMES.filter((game) => game.family === family);
    const tally = { hints: 0, askedAgain: 0 };
    const faults = games.map((game, index) => {
      const walk = {
        deal: 1,
        limits: SLIGHT_LIMITS,
        autoMove: MODES[index % 3],
        ownMoves: index % 2 === 0 ? 0 : 12,
        mostHints: game.tier === 1 ? Infinity : 16,
        askAgainEvery: game.tier === 1 ? 30 : 12,
      };
      return faultIn(game, walk, tally);
    });
    expect(faults.filter(Boolean)).toEqual([]);
    expect(tally.hints).toBeGreaterThan(games.length * 4);
    expect(tally.askedAgain).toBeGreaterThan(games.length / 2);
  });
});

test.each([
  { deal: 103, ownMoves: 0 },
  { deal: 220, ownMoves: 0 },
  { deal: 104, ownMoves: 25 },
  { deal: 661, ownMoves: 25 },
])('hints make no idle lap of the stock in King Tut $deal', (start) => {
  const walk = { limits: SLIGHT_LIMITS, autoMove: 'off', mostHints: Infinity, askAgainEvery: 5 };
  const tally = { hints: 0, askedAgain: 0 };
  expect(faultIn(findGame('king-tut'), { ...walk, ...start }, tally)).toBeUndefined();
  expect(tally.hints).toBeGreaterThan(10);
});

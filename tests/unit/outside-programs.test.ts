// The calls that a program written against release 0.1.0 makes, at the paths where it finds them.
import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { autoplay } from '#shared/solver/hints/autoplay';
import { HINT_EFFORT, hintFor } from '#shared/solver/hints/hint';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { solve } from '#shared/solver/solve';

const ruleset = compile(findGame('golf').rules);
const deal = numberedDeal(ruleset, 21);
const A_GAME = { won: expect.any(Boolean), moves: expect.any(Array) };

test('the solver and the hints keep their arguments and their fields', () => {
  const { verdict, moves } = solve(openingPosition(ruleset, deal), { maxNodes: 100_000 });
  expect(verdict).toBe('winnable');
  const nearlyWon = moves.slice(0, -1);
  expect(hintFor(ruleset, deal, nearlyWon)).toMatchObject({
    move: moves.at(-1),
    reason: expect.any(String),
  });
  expect(autoplay(ruleset, deal, nearlyWon, HINT_EFFORT)).toMatchObject({ won: true });
  expect(playQuickly(ruleset, deal, 0)).toMatchObject(A_GAME);
});

test('autoplay takes limits that have only the fields of that release', () => {
  const effort = { lookahead: 50, playouts: 100, klondike: 0, solving: 0, deadEnd: 0 };
  const spiderette = compile(findGame('spiderette').rules);
  expect(
    autoplay(spiderette, numberedDeal(spiderette, 1), [], effort).moves.length,
  ).toBeGreaterThan(5);
});

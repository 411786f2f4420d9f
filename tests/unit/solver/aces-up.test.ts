import { expect, test } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { findGame, GAMES } from '#shared/games/catalogue';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';
import { dealOf } from '../../../build/solver/solving';
import { ACES_UP_GAMES, wrongAcesUpVerdicts } from '../../support/cross-check';

test('the search for Aces Up agrees with plain search', () => {
  const { wrong, winnable, lost } = wrongAcesUpVerdicts(45, 2000, seededRandom(1));
  expect(wrong).toEqual([]);
  expect(Math.min(winnable, lost)).toBeGreaterThan(50);
});

test('no other discarding game is handed to it', () => {
  const handed = GAMES.filter(
    ({ rules }) => rules.discard && compile(rules).traits.assumes.asInAcesUp,
  );
  expect(handed.map(({ id }) => id)).toEqual(ACES_UP_GAMES);
});

test('a last row of four suits loses the deal, whatever it falls on', () => {
  expect(solve(dealOf(findGame('aces-up'), 5013), { maxNodes: 100 }).verdict).toBe('unwinnable');
});

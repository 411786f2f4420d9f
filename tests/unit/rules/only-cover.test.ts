import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { cardsOf, each } from '#shared/games/shorthand';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { checkRules } from '#shared/rules/check-rules';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { solve } from '#shared/solver/solve';
import { spell } from '../../support/arrange';
import { exploreAll } from '../../support/plain-search';

const { rules: strict } = findGame('pyramid');
const relaxed = (changes = {}) => ({
  ...strict,
  tableau: { ...strict.tableau, pairsWithCover: true, ...changes },
});

const PYRAMID =
  '2D 9D 6C JS 6D KD QD AS 7S 8S KH JC 4H TC AH 6H TD 4S 5S 7D 5C 7C KS TS 9S 3S JD 5H';
const STOCK = '9C QS 3C 9H 2C 3H 2S 2H 3D 6S 4C AD 8C 5D TH 4D 7H AC 8H QH JH QC 8D KC';
const after = (moves, rules?) =>
  readPositionLine({
    game: 'pyramid',
    rules,
    tableau: PYRAMID.split(' ').map((card) => [card]),
    stock: STOCK.split(' '),
    moves,
  });

test('the six pairs with the seven on it once the king has gone, but not in the strict game', () => {
  const { position } = unwrap(after(['t23-f1'], relaxed()));
  expect(spell(position, legalMoves(position))).toContain('t16+t22');
  const played = unwrap(after(['t23-f1', 't22+t16'], relaxed())).position;
  expect([15, 21].map((place) => played.height(place))).toEqual([0, 0]);
  expect(english.format(after(['t23-f1', 't16+t22']).error)).toContain('cover');
});

test('a card under two, under another card or face down does not pair', () => {
  expect(english.format(after(['t16+t22'], relaxed()).error)).toContain('cover');
  expect(after(['t23-f1', 't17+t26'], relaxed()).ok).toBe(false);
  const hidden = relaxed({ piles: [...each(21, 'd'), ...each(7, 'u')] });
  expect(after(['t23-f1'], hidden).ok).toBe(true);
  expect(after(['t23-f1', 't16+t22'], hidden).ok).toBe(false);
});

test('the solver agrees with plain search, and wins deals that the strict game loses', () => {
  const small = (pairsWithCover) =>
    compile(
      unwrap(
        checkRules({
          decks: 1,
          without: cardsOf('A234589TJQ'),
          tableau: {
            ...strict.tableau,
            piles: each(10, 'u'),
            shape: { kind: 'pyramids', heights: [4] },
            pairsWithCover,
          },
          discard: strict.discard,
          stock: { to: 'waste', draw: 1, passes: 2 },
          goal: 'all-home',
        }),
      ),
    );
  const [withCover, without] = [small(true), small(false)];
  let gained = 0;
  for (let deal = 1; deal <= 40; deal++) {
    const opening = (ruleset) => openingPosition(ruleset, numberedDeal(ruleset, deal));
    const [{ isWinnable }] = exploreAll(opening(withCover), 20_000);
    const verdictOf = (ruleset) => solve(opening(ruleset), { maxNodes: 50_000 }).verdict;
    expect(verdictOf(withCover), `deal ${deal}`).toBe(isWinnable ? 'winnable' : 'unwinnable');
    if (isWinnable && verdictOf(without) === 'unwinnable') gained++;
  }
  expect(gained).toBeGreaterThan(0);
});

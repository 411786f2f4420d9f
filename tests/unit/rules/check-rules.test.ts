import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import {
  DRAW_CHOICES,
  offersDraw,
  offersHouseRules,
  PASS_CHOICES,
  withHouseRules,
} from '#shared/games/house-rules';
import { english } from '#shared/messages/english';
import { checkRules } from '#shared/rules/check-rules';

const errorOf = (value) => {
  const checked = checkRules(value);
  return checked.ok ? undefined : english.format(checked.error);
};
const rulesOf = (id) => findGame(id).rules;

test('every revision of every game passes, and comes back as it was', () => {
  const all = GAMES.flatMap(({ id, rules, earlierRules }) =>
    [rules, ...earlierRules].map((each) => ({ id, rules: each })),
  );
  // These first revisions can lose a card, and are kept only for the saves made under them.
  const unsound = ['cruel', 'perseverance', 'relaxed-cruel', 'unusual'];
  expect(
    all.flatMap(({ id, rules }) => (errorOf(rules) ? [`${id}: ${errorOf(rules)}`] : [])),
  ).toEqual(unsound.map((id) => `${id}: "redeal.kind" needs redeal.keepsExtra.`));
  for (const { rules } of GAMES.slice(0, 60)) expect(checkRules(rules).value).toEqual(rules);
});

test('so do the games under house rules', () => {
  const variants = GAMES.filter(offersHouseRules).map((game, index) =>
    withHouseRules(game, {
      passes: PASS_CHOICES[index % PASS_CHOICES.length],
      draw: offersDraw(game) ? DRAW_CHOICES[index % DRAW_CHOICES.length] : undefined,
    }),
  );
  expect(variants.map(errorOf).filter(Boolean)).toEqual([]);
});

const klondike = rulesOf('klondike');
const withPart = (id, part, changes) => ({
  ...rulesOf(id),
  [part]: { ...rulesOf(id)[part], ...changes },
});

test.each([
  [
    { ...rulesOf('frog'), foundations: [{ count: 8, base: 'K', suits: 'any', ranks: 'down' }] },
    '"dealing" needs foundations.0.base = A.',
  ],
  [
    withPart('nestor', 'tableau', { piles: ['u'.repeat(14), 'u'.repeat(34)] }),
    '"tableau.piles" may deal at most 10 cards to a pile in this game.',
  ],
  [{ ...klondike, decks: 5 }, '"decks" may be at most 4.'],
  [{ ...klondike, decks: 0 }, '"decks" must be at least 1.'],
  [{ ...klondike, decks: 1.5 }, '"decks" cannot have that value.'],
  [{ ...klondike, decks: 2 }, '"foundations" has room for 52 of the game\'s 104 cards.'],
  [{ ...klondike, goal: undefined }, '"goal" is missing.'],
  [{ ...klondike, without: ['AS', 'AS'] }, '"without" asks for cards that the pack does not have.'],
  [
    { ...klondike, stock: undefined },
    '"tableau.piles" deals 28 of the game\'s 52 cards, and there is no stock for the rest.',
  ],
  [
    withPart('klondike', 'tableau', { piles: ['u'.repeat(30), 'u'.repeat(30)] }),
    '"tableau.piles" deals 60 cards, which leaves none of the game\'s 52 for the stock.',
  ],
  [
    withPart('klondike', 'tableau', { piles: Array(129).fill('') }),
    '"tableau.piles.length" may be at most 128.',
  ],
  [
    withPart('klondike', 'tableau', { piles: Array(128).fill('') }),
    '"tableau.piles" makes 134 piles in all, and a game may have at most 128.',
  ],
  [withPart('klondike', 'stock', { drawn: 3 }), '"stock.drawn" is not a rule that Baize knows.'],
  [
    withPart('klondike', 'stock', { recycle: 'yes' }),
    '"stock.recycle" must be gather, gather-from-left, gather-and-deal or shuffle.',
  ],
  [
    withPart('pyramid', 'tableau', { shape: { kind: 'pyramids', heights: [6] } }),
    '"tableau.piles" must list the shape\'s 21 places.',
  ],
  [{ ...rulesOf('montana'), cells: { count: 1 } }, '"tableau.play" does not go with cells.'],
  [[klondike], 'These are not the rules of a game.'],
])('rules %# are refused by field', (rules, error) => {
  expect(errorOf(rules)).toBe(error);
});

test('any value at all, in any field, gets rules or a sentence', () => {
  const spoil = (part, depth, value) => {
    const keys = part && typeof part === 'object' ? Object.keys(part) : [];
    if (depth.length === 0 || keys.length === 0) return value;
    const key = keys[depth[0] % keys.length];
    return Object.assign(structuredClone(part), { [key]: spoil(part[key], depth.slice(1), value) });
  };
  const property = fc.property(
    fc.constantFrom(...GAMES),
    fc.array(fc.nat(), { maxLength: 4 }),
    fc.anything(),
    ({ rules }, depth, value) => {
      expect(errorOf(spoil(rules, depth, value)) ?? '"".').toMatch(/^(".*\.|These are not .*)$/s);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

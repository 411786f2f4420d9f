import { describe, expect, test } from 'vitest';
import { FACE_DOWN, FACE_MASK } from '#shared/cards/card';
import { seededRandom } from '#shared/cards/shuffle';
import { GAMES } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { makeMove } from '#shared/rules/make-move';
import { midGameDeal } from '#shared/rules/mid-game';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { hintFor } from '#shared/solver/hints/hint';
import { solve } from '#shared/solver/solve';
import { FREECELL_ENDING, KLONDIKE_ENDING, suitUpTo } from '../../support/boards';
import { pilesOf, randomMove } from '../../support/random-play';

const stateOf = (position) => ({
  piles: pilesOf(position).map((pile) => pile.map((card) => card & (FACE_MASK | FACE_DOWN))),
  counters: position.counterValues,
});

test('a position of any game, spelt as a deal, is read back as it was', () => {
  for (const { id, rules } of GAMES) {
    const ruleset = compile(rules);
    const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
    const random = seededRandom(1);
    for (let made = 0; made <= 200; made++) {
      const move = randomMove(position, random);
      if (made % 50 === 0 || move === undefined) {
        const deal = readDeal(ruleset, spellDeal(ruleset, midGameDeal(position)));
        expect(deal.ok || english.format(deal.error), id).toBe(true);
        expect(stateOf(openingPosition(ruleset, deal.value)), id).toEqual(stateOf(position));
      }
      if (move === undefined) break;
      makeMove(position, move);
    }
  }
});

describe('a position line', () => {
  test('is solved from the middle of a game', () => {
    const { position } = unwrap(readPositionLine(FREECELL_ENDING));
    const { verdict, moves } = solve(position);
    expect([verdict, moves.length]).toEqual(['winnable', 9]);
  });

  test('keeps its waste and its face-down cards on the way to another thread', () => {
    const { position, deal } = unwrap(readPositionLine(KLONDIKE_ENDING));
    const { ruleset } = position;
    expect(stateOf(openingPosition(ruleset, structuredClone(deal)))).toEqual(stateOf(position));
    expect(position.cardAt(1, 0) & FACE_DOWN).toBe(FACE_DOWN);
    expect(position.height(ruleset.piles.waste)).toBe(2);
    expect(hintFor(ruleset, deal, [])).not.toBeNull();
  });

  test('without "midGame" may use those keys for anything', () => {
    const ruleset = compile(GAMES[0].rules);
    const line = { game: GAMES[0].id, ...spellDeal(ruleset, numberedDeal(ruleset, 1)) };
    expect(readPositionLine({ ...line, waste: 3, redeals: 'many' }).ok).toBe(true);
  });

  const [clubs, ...homes] = FREECELL_ENDING.foundations;
  const inStock = ['C', 'D', 'H', 'S'].flatMap((suit) => suitUpTo('K', suit));
  const klondike = { game: 'klondike', midGame: true };
  test.each([
    [{ ...FREECELL_ENDING, midGame: false }, 'The cells hold 1 card, but are dealt 0.'],
    [{ ...FREECELL_ENDING, faceDown: [1] }, 'this game deals none so'],
    [{ ...FREECELL_ENDING, waste: ['QD'], cells: [] }, 'the game has no waste'],
    [{ ...FREECELL_ENDING, foundations: [clubs.toReversed(), ...homes] }, 'JC cannot lie where'],
    [
      {
        ...FREECELL_ENDING,
        tableau: [['KS', 'QH', 'KH', 'QS', 'QC', 'KC']],
        cells: [['QD', 'KD']],
      },
      'Pile c1 has room for 1 card, but holds 2.',
    ],
    [{ ...KLONDIKE_ENDING, faceDown: [0, 2] }, 'top card of pile t2'],
    [{ ...KLONDIKE_ENDING, houseRules: { passes: 2 }, pass: 3 }, '"pass" can be at most 2'],
    [{ ...KLONDIKE_ENDING, counters: { lives: 1 } }, 'no counter "lives"'],
    [{ ...klondike, stock: inStock }, 'too many cards: 52'],
    [{ ...klondike, tableau: [inStock] }, 'Pile t1 has more cards face down or out of sequence'],
    [
      { game: 'pyramid', midGame: true, tableau: [[], ['AC']], stock: inStock.slice(1) },
      'Place t1',
    ],
    [{ game: 'canfield', midGame: true, stock: inStock }, '"baseRank"'],
  ])('is refused where play could not have led to it: %#', (line, cause) => {
    expect(english.format(readPositionLine(line).error)).toContain(cause);
  });
});

// Played on from there, either would lose cards.
test.each([
  ['salic-law', 0, 1, 'king'],
  ['royal-parade', 1, 0, 'cannot lie where it does in pile t1'],
])('%s refuses a card where it could never come to lie', (id, from, to, cause) => {
  const ruleset = compile(GAMES.find((game) => game.id === id).rules);
  const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
  position.transfer(from, to, 1);
  const { error } = readDeal(ruleset, spellDeal(ruleset, midGameDeal(position)));
  expect(english.format(error)).toContain(cause);
});

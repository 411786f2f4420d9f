import { expect, test } from 'vitest';
import {
  cardsLeft,
  dealOfSetUp,
  emptySetUp,
  nextPile,
  place,
  placeTheRest,
  takeBackLast,
} from '#shared/boards/set-up';
import { typedCards } from '#shared/boards/typed-cards';
import { faceName } from '#shared/cards/names';
import { seededRandom } from '#shared/cards/shuffle';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { rulesetOf } from '../../support/arrange';
import { FREECELL_ENDING } from '../../support/boards';

const type = (setUp, text) => typedCards(text).faces.reduce(place, setUp);
const at = (setUp, name) => ({ ...setUp, chosen: setUp.ruleset.piles.names.indexOf(name) });
const spelt = (setUp) => spellDeal(setUp.ruleset, unwrap(dealOfSetUp(setUp)));

test.each(['klondike', 'freecell', 'spider', 'tripeaks', 'canfield', 'eight-off'])(
  'a deal of %s is entered in one go, with no pile to choose',
  (id) => {
    const ruleset = rulesetOf(id);
    const deal = numberedDeal(ruleset, 5);
    const faces = deal.flatMap((cards, pile) =>
      pile === ruleset.piles.stock ? cards.toReversed() : cards,
    );
    expect(unwrap(dealOfSetUp(faces.reduce(place, emptySetUp(ruleset))))).toEqual(deal);
  },
);

test("a foundation's top card stands for those under it", () => {
  let setUp = emptySetUp(rulesetOf('freecell'), true);
  for (const column of ['ksqh', 'kh qs', 'K♦', 'QC KC']) setUp = nextPile(type(setUp, column));
  setUp = type(at(setUp, 'f1'), 'jc jd jh js qd');
  expect(cardsLeft(setUp)).toEqual([]);
  expect(spelt(setUp).foundations).toEqual(FREECELL_ENDING.foundations);
  expect(cardsLeft(takeBackLast(setUp)).map(faceName)).toEqual(['QD']);
});

test('the rest go to the hole in an order in which they could have been played', () => {
  const setUp = type(at(type(emptySetUp(rulesetOf('black-hole'), true), 'KH'), 'f1'), 'QH');
  const { foundations } = spelt(placeTheRest(setUp, seededRandom(1)));
  expect([foundations[0].length, foundations[0][0], foundations[0].at(-1)]).toEqual([
    51,
    'AS',
    'QH',
  ]);
});

test.each([
  ['1', '1', false],
  ['as 10', '10', false],
  ['10h q', 'q', false],
  ['as 7x', '7x', true],
])('of %j, what is not yet a card is %j', (text, rest, isSlip) => {
  expect(typedCards(text)).toMatchObject({ rest, isSlip });
});

import { expect, test } from 'vitest';
import { rankOf, suitOf } from '#shared/cards/card';
import { faceName } from '#shared/cards/names';
import { findGame, GAMES } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { readDeal, spellDeal } from '#shared/rules/deal-cards';
import { isWon } from '#shared/rules/goal';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { rulesetOf } from '../../support/arrange';
import { pinOf, readPins, readRulePins, rulePinsOf } from '../../../build/release/deal-pins';

const NUMBERS = Array.from({ length: 25 }, (_, index) => index + 1);

test('every game is pinned; if not, `npm run pin-deals`', () => {
  const pins = readPins();
  expect(GAMES.map(({ id }) => id).filter((id) => !Object.hasOwn(pins, id))).toEqual([]);
});

test('no game that was ever pinned has gone, or deals or shuffles differently', () => {
  const pins = readPins();
  const now = Object.keys(pins).map((id) => [id, findGame(id) && pinOf(findGame(id))]);
  expect(Object.fromEntries(now)).toEqual(pins);
});

test('pinned rules are never edited: add a correction, and `npm run pin-deals`', () => {
  expect(Object.fromEntries(GAMES.flatMap(rulePinsOf))).toEqual(readRulePins());
});

test('every deal is one that its game accepts back from a save, and is not yet won', () => {
  for (const { id, rules } of GAMES) {
    const ruleset = compile(rules);
    for (const number of NUMBERS.slice(0, 4)) {
      const deal = numberedDeal(ruleset, number);
      const saved = JSON.parse(JSON.stringify(spellDeal(ruleset, deal)));
      expect(JSON.stringify(readDeal(ruleset, saved)), id).toBe(
        JSON.stringify({ ok: true, value: deal }),
      );
      expect(isWon(openingPosition(ruleset, deal)), id).toBe(false);
    }
  }
});

test('house rules leave the cards of a numbered deal as they are', () => {
  expect(numberedDeal(rulesetOf('klondike', { draw: 2, passes: 1 }), 7)).toEqual(
    numberedDeal(rulesetOf('klondike'), 7),
  );
});

test('FreeCell deal 1 is Microsoft’s', () => {
  const ruleset = rulesetOf('freecell');
  expect(
    spellDeal(ruleset, numberedDeal(ruleset, 1)).tableau.map((pile) => pile.join(' ')),
  ).toEqual([
    'JD KD 2S 4C 3S 6D 6S',
    '2D KC KS 5C TD 8S 9C',
    '9H 9S 9D TS 4S 8D 2H',
    'JC 5S QD QH TH QS 6H',
    '5D AD JS 4H 8H 6C',
    '7H QC AS AC 2C 3D',
    '7C KH AH 4D JH 8C',
    '5H 3H 3C 7S 7D TC',
  ]);
});

test('each card is about equally likely in each place of a deal', () => {
  const ruleset = rulesetOf('klondike');
  const perCell = 50;
  const counts = Array.from({ length: 52 * 52 }, () => 0);
  for (let number = 1; number <= 52 * perCell; number++) {
    numberedDeal(ruleset, number)
      .flat()
      .forEach((face, place) => counts[place * 52 + face]++);
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - perCell) ** 2 / perCell, 0);
  // A fair shuffle gives 52 * 51, with a standard deviation of about 74.
  expect(Math.abs(chiSquared - 52 * 51)).toBeLessThan(300);
});

const isAce = (face) => rankOf(face) === 0;
const allDiffer = (values) => new Set(values).size === values.length;
const inColumn = (tableau, column) => tableau.filter((_, place) => place % 14 === column).flat();

const TWEAKS = {
  'kings-to-bottom': ({ tableau }) =>
    tableau.every((pile) => !/[^K]K/.test(pile.map((face) => faceName(face)[0]).join(''))),
  'starter-per-suit': ({ home }) => home.length === 4 && allDiffer(home.map(suitOf)),
  'low-cards-buried': ({ tableau }) => tableau.every((pile) => rankOf(pile[0]) <= 1),
  beak: ({ tableau, home }) =>
    home.length === 3 && home.every((face) => rankOf(face) === rankOf(tableau[0][0])),
  'distinct-ranks': ({ tableau }) => tableau.every((pile) => allDiffer(pile.map(rankOf))),
  skim: ({ tableau }) => tableau.flat().every((face) => rankOf(face) > 1),
  'skim-aces': ({ tableau, reserve }) =>
    [13, 54].includes(tableau.flat().length + reserve.length) &&
    ![...tableau.flat(), ...reserve].some(isAce),
  'skim-aces-short': ({ tableau, home }) =>
    !tableau.flat().some(isAce) && home.every(isAce) && tableau.flat().length + home.length === 36,
  'middle-cells': ({ cells }) => cells.map(({ length }) => length).join() === '0,1,1,0',
  'starter-in-cells': ({ cells }) => cells.flat().some((face) => rankOf(face) % 12 === 0),
  'kings-under-stock': ({ tableau, home }) =>
    [...tableau.flat(), ...home].every((face) => rankOf(face) < 12),
  'row-starters': ({ tableau }) =>
    [0, 8, 16].map((place) => rankOf(tableau[place][0])).join() === '1,2,3',
  'first-column-empty': ({ tableau }) =>
    inColumn(tableau, 0).length === 0 && tableau.flat().length === 52,
  'kings-out': ({ tableau }) =>
    tableau
      .slice(0, 52)
      .flat()
      .filter((face) => rankOf(face) < 12).length === 48,
  'aces-out': ({ tableau }) =>
    !tableau.flat().some(isAce) && tableau.flat().length === (tableau.length * 12) / 13,
  'aces-to-first-column': ({ tableau }) =>
    inColumn(tableau, 0).filter(isAce).length === tableau.length / 14,
  'jacks-parted': ({ tableau }) =>
    tableau.every((pile) => pile.filter((face) => rankOf(face) === 10).length !== 3),
  'royal-ends': ({ tableau, stock }) =>
    faceName(tableau[0][0]) === 'QH' && faceName(stock[0]) === 'KH',
  'aces-in-first-column': ({ tableau }) =>
    inColumn(tableau, 0).filter(isAce).length === 4 && inColumn(tableau, 1).length === 0,
};

test.each(GAMES.filter(({ rules }) => rules.dealing).map(({ id, rules }) => [id, rules.dealing]))(
  '%s is dealt by its rule, %s',
  (id, dealing) => {
    const ruleset = rulesetOf(id);
    for (const number of NUMBERS) {
      const deal = numberedDeal(ruleset, number);
      const row = (name) => ruleset.piles[name].map((pile) => deal[pile]);
      const parts = {
        tableau: row('tableau'),
        home: row('foundations').flat(),
        cells: row('cells'),
        reserve: row('reserve').flat(),
        stock: deal[ruleset.piles.stock],
      };
      expect(TWEAKS[dealing](parts), `deal ${number}`).toBe(true);
    }
  },
);

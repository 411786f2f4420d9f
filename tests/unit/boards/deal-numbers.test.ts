import { expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { hasDeal } from '#shared/games/deal-numbers';
import { dealCode, readDealCode } from '#shared/records/deal-code';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { rulesetOf } from '../../support/arrange';

const columnsOf = (deal) => {
  const ruleset = rulesetOf('freecell');
  return spellDeal(ruleset, numberedDeal(ruleset, deal)).tableau.map((pile) => pile.join(' '));
};
const inSuits = (ranks, suits) =>
  [...suits].map((suit) => [...ranks].map((rank) => rank + suit).join(' '));

test('FreeCell has its deals -1 and -2', () => {
  expect(columnsOf(-1)).toEqual([...inSuits('A3579JK', 'CDHS'), ...inSuits('QT8642', 'CDHS')]);
  expect(columnsOf(-2)).toEqual([...inSuits('AKQJT98', 'SHDC'), ...inSuits('765432', 'SHDC')]);
});

// From the tests of Freecell Solver.
test.each([
  [
    3_000_000_000,
    '8D TS JS TD JH JD JC/4D QS TH AD 4S TC 3C/9H KH QH 4C 5C KD AS/9D 5D 8S 4H KS 6S 9S/' +
      '6H 2S 7H 3D KC 2C/9C 7C QC 7S QD 7D/6C 3H 8H AC 6D 3S/8C AH 2H 5H 2D 5S',
  ],
  [
    6_000_000_000,
    '2D 2C QS 8D KD 8C 4C/3D AH 2H 4H TS 6H QD/4D JS AD 6S JH JC JD/KH 3H KS AS TC 5D AC/' +
      'TD 7C 9C 7H 3C 3S/QH 9H 9D 5S 7S 6C/5C 5H 2S KC 9S 4S/6D QC 8S TH 7D 8H',
  ],
])('deal %i is that of FreeCell Pro', (deal, columns) => {
  expect(columnsOf(deal).join('/')).toBe(columns);
});

test.each([-2, -1, 2 ** 31, 8_589_934_591])('FreeCell has deal %i, and Klondike not', (deal) => {
  expect(readDealCode(CATALOGUE, dealCode('freecell', deal)).value.deal).toBe(deal);
  expect(readDealCode(CATALOGUE, dealCode('klondike', deal)).ok).toBe(false);
});

test.each([-3, 0, 1.5, 8_589_934_592])('FreeCell has no deal %d', (deal) => {
  expect(hasDeal(CATALOGUE.find('freecell').rules, deal)).toBe(false);
});

import { expect, test } from 'vitest';
import { CATALOGUE } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { parseDealNumber } from '../../../src-renderer/screens/deal-number';

test.each([
  ['', undefined],
  [' 7 ', 7],
  ['#11982', 11982],
  ['11,982', 11982],
  ['1 000 000', 1_000_000],
  ['１２', 12],
  ['2147483647', 2 ** 31 - 1],
])('the deal number %j is %s', (text, value) => {
  expect(parseDealNumber(text, CATALOGUE.find('klondike'))).toEqual({ ok: true, value });
});

test.each(['0', '-3', '1.5', '1e3', '0x10', 'seven', '2147483648', '#'])(
  '%j is refused as a deal number',
  (text) => {
    const error = english.format(parseDealNumber(text, CATALOGUE.find('klondike')).error);
    expect(error).toBe('Enter a whole number from 1 to 2,147,483,647.');
  },
);

test.each([
  ['-1', -1],
  ['#−2', -2],
  ['8,589,934,591', 2 ** 33 - 1],
])('FreeCell has a deal %s', (text, deal) => {
  expect(parseDealNumber(text, CATALOGUE.find('freecell')).value).toBe(deal);
});

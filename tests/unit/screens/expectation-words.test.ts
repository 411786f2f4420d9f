import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { expectationOf, lengthOf } from '#shared/survey/expectation';
import { characterOf, goodPlayLabel } from '../../../src-renderer/screens/expectation-words';

test.each([
  [0.52, 0.46, 0.58, 'Good play wins about 50%'],
  [0.52, 0.2, 0.8, 'Good play wins about half'],
  [0.7, 0.3, 0.95, 'Good play usually wins'],
  [0.2, 0.02, 0.6, 'Good play sometimes wins'],
  [1, 0.99, 1, 'Good play nearly always wins'],
  [0.01, 0, 0.03, 'Good play rarely wins'],
])('a share of %d, between %d and %d, is "%s"', (share, low, high, told) => {
  expect(english.format(goodPlayLabel({ goodPlay: { share, low, high } }))).toBe(told);
});

test('a game is filed under the length that its tile shows', () => {
  const expectation = { moves: 96, decider: 'luck' };
  expect(english.format(characterOf(expectation)[0])).toBe('100 moves');
  expect(lengthOf(expectation)).toBe('medium');
});

test('every game has an expectation, and Spider looks harder than Klondike', () => {
  expect(GAMES.filter(({ id }) => !expectationOf(id))).toEqual([]);
  const share = (id) => expectationOf(id).goodPlay.share;
  expect(share('spider')).toBeLessThan(share('klondike'));
});

import { describe, expect, test } from 'vitest';
import { parseFace } from '#shared/cards/names';
import { english } from '#shared/messages/english';
import { pileViews } from '#shared/play/position-view';
import { unwrap } from '#shared/result';
import { cribbageCount, pokerHand, totalOf } from '#shared/rules/hand-values';
import { playLine } from '#shared/rules/read-move';
import { WALL_PLACES } from '#shared/rules/wall-plan';
import { given, places } from '../../support/given';

const cards = (text) => text.split(' ').map(parseFace);
const scoreOf = ({ position }) => position.ruleset.score.open(position).score;
const tallies = ({ position }) =>
  pileViews(position).flatMap(({ tallies = [] }) =>
    tallies.map(({ spoken }) => english.format(spoken)),
  );

test.each([
  ['AS KS QS JS TS', 'royal-flush'],
  ['AS 2S 3S 4S 5S', 'straight-flush'],
  ['9S 9H 9D 9C', 'four'],
  ['9S 9H 9D 2C 2S', 'full-house'],
  ['QS KS AS 2S 3S', 'flush'],
  ['TS JH QS KS AS', 'straight'],
  ['QS KH AS 2S 3S', 'nothing'],
  ['2S 3S 4S 5S', 'nothing'],
  ['9S 9H 9D', 'three'],
  ['9S 9H 2D 2C KS', 'two-pairs'],
  ['9S 9H', 'pair'],
])('in poker, %s is %s', (text, hand) => expect(pokerHand(cards(text))).toBe(hand));

test.each([
  ['5C 5D 5H JS', '5S', 29],
  ['7C 7D 8H 8S', '9S', 24],
  ['2H 4H 6H 8H', 'QS', 4],
  ['2H 4H 6H 8H', 'QH', 5],
  ['2H 4H 6H 8S', 'QH', 0],
  ['QH KH AD 2S', '8C', 0],
  ['9H TH JD QS', 'KD', 6],
])('in cribbage, %s with %s scores %i', (text, starter, points) => {
  expect(totalOf(cribbageCount(cards(text), parseFace(starter)))).toBe(points);
});

describe('a square', () => {
  test('takes each card for good, shows the next, and counts unfinished lines', () => {
    const game = given('poker-squares', { ...places('9S 9H'), w: '9D', s: '?2C' })
      .refuses({ 'w-t1': 'place-is-taken', 't1-t3': 'placed-for-good', s: 'hand-is-full' })
      .play('w-t6')
      .shows({ t6: '9D', w: '2C' });
    expect(scoreOf(game)).toBe(4);
    expect(tallies(game)).toEqual([
      'row 1 has Pair, for 2 points',
      'column 1 has Pair, for 2 points',
    ]);
  });

  test('is won only when it is full and reaches the target', () => {
    const rows = '2C 4C 6C 8C TC 4D 6D 8D TD QD 3H 5H 7H 9H JH 5S 7S 9S JS KS';
    given('poker-squares', { ...places(`${rows} AC 3C 5C 7C`), w: 'QC', s: '?KD' })
      .isWon(false)
      .play('w-t25')
      .shows({ w: '' })
      .isWon();
    given('poker-squares', { ...places(`${rows} AC KC QC 2H`), w: '8S' })
      .play('w-t25')
      .isWon(false)
      .allowsOnly();
  });

  test('turns the starter last, and a jack adds 2', () => {
    const grid = '2C 4D 6H 8S 4C 2D 8H 6S 6C 8D 2H 4S 8C 6D 4H';
    const game = given('cribbage-squares', { ...places(grid), w: '2S', s: '?JC' }).play('w-t16');
    // Each column is a flush, and the clubs' has the starter too.
    expect(scoreOf(game.shows({ w: 'JC' }))).toBe(4 * 4 + 1 + 2);
  });
});

describe('Wall', () => {
  const whole = (piles) => ({
    ...Object.fromEntries(WALL_PLACES.map((_, pile) => [`t${pile + 1}`, 'KD'])),
    ...piles,
  });

  test('falls to a sum above the strength, which counts the cards behind', () => {
    const game = given(
      'wall',
      whole({ t47: '2C', t39: '3C', t40: '4C', r1: '9S', r2: 'AS', s: '?5H' }),
    )
      .allowsOnly('t47+r1+r2', 's')
      .refuses({
        't47+r1': 'too-weak',
        't39+r1+r2': 'target-is-shielded',
        'r1+r2': 'not-an-attack',
      });
    const { score } = game.position.ruleset;
    let card = score.open(game.position);
    unwrap(
      playLine(
        game.position,
        ['t47+r1+r2'],
        (move) => (card = score.after(card, game.position, move)),
      ),
    );
    expect(card.score).toBe(9);
    game.shows({ t47: '', r1: '5H' });
  });

  test("adds to an end card's strength the end card two rows above", () => {
    given('wall', whole({ t47: '', t39: 'AC', t32: '2C', t24: '4C', r1: '7S', r2: '8S' }))
      .allowsOnly('t39+r2', 't39+r1+r2')
      .explains('t39+r1', 'The attack must add up to more than 7.');
  });

  test('spends a failed attack on a hidden post, which turns up', () => {
    given('wall', whole({ t9: '', t5: '?9C ?9D ?9H', r1: '2S', r2: '3S' }))
      .play('t5+r1')
      .shows({ t5: '9C 9D 9H', r1: '', r2: '3S' })
      .refuses({ 't5+r2': 'too-weak', 't6+r2': 'target-is-shielded' });
  });

  test('is won by the throne, once the high posts are gone', () => {
    const hand = { t1: 'KS KS', r1: 'KH', r2: 'KD', r3: 'AC' };
    given('wall', whole({ ...hand, t2: '', t3: '' })).refuses({
      't1+r1+r2+r3': 'target-is-shielded',
    });
    given('wall', whole({ ...hand, t2: '', t3: '', t4: '' }))
      .refuses({ 't1+r1+r2': 'too-weak' })
      .play('t1+r1+r2+r3')
      .isWon();
  });
});

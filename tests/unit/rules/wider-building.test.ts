import { describe, expect, test } from 'vitest';
import { parseMove } from '#shared/rules/notation';
import { makeMove } from '#shared/rules/make-move';
import { given, places } from '../../support/given';

/** The score after these moves, from a position that is taken as the opening. */
function scoreOf({ position }, line) {
  const { score, piles } = position.ruleset;
  return line.split(' ').reduce((card, text) => {
    const move = parseMove(piles, text).value;
    makeMove(position, move);
    return score.after(card, position, move);
  }, score.open(position)).score;
}

test('Curds and Whey builds in suit or by rank, and moves either kind of group', () => {
  given('curds-and-whey', { t1: '9S', t2: '8S 7S', t3: '9D 9H', t4: '9C 8C 8D', t5: 'KC KD' })
    .allows('t2-t1:2', 't3-t1:2', 't5-t6:2')
    .refuses({ 't4-t1:3': 'not-a-run', 't4-t1': 'not-next-or-equal', 't1-t6': 'misfit' });
});

test('Autumn Leaves builds on any higher card, but moves only unbroken runs', () => {
  given('autumn-leaves', { t1: 'KS', t2: '9S 4S 3S', t3: 'QH' })
    .allows('t2-t1', 't2-t1:2', 't2-t4:2')
    .refuses({ 't2-t1:3': 'not-a-run', 't2-t3': 'not-lower', 't1-t2': 'not-lower' });
  given('autumn-leaves', { t1: 'KC..AC', t2: 'KD..AD', t3: 'KH..AH', t4: 'KS..3S AS', t5: '2S' })
    .isWon(false)
    .play('t4-t5 t5-t4:2')
    .isWon();
});

test('German Patience is won once the waste and the stock are empty', () => {
  given('german-patience', { t1: 'KC', t2: 'AD..KD', s: '?AH' })
    .play('s')
    .isWon(false)
    .refuses({ 'w-t2': 'full' })
    .play('w-t1')
    .isWon();
});

test('a gap in Spaces and Aces takes any higher card of the suit', () => {
  given('spaces-and-aces', places('. 5C . KD . . 9C 4C 9D AH'))
    .allows('t7-t3', 't10-t1', 't10-t15')
    .refuses({
      't8-t3': 'gap-misfit',
      't9-t3': 'gap-misfit',
      't7-t5': 'gap-misfit',
      't7-t6': 'gap-misfit',
    });
});

describe('Maze', () => {
  test('looks at both neighbours of a gap, round the loop', () => {
    given('maze', { ...places('. 5C QD . 9H 4C 8H AS 3S'), t54: '2S' })
      .allows('t6-t1', 't9-t1', 't7-t4', 't8-t4', 't8-t53')
      .explains('t2-t4', 'That gap takes only an ace or the eight of hearts.')
      .explains('t2-t20', 'Nothing fits that gap until a card beside it changes.');
  });

  test('is won by four unbroken suits, wherever they lie', () => {
    const suit = (name) => 'A23456789TJQ'.split('').map((rank) => rank + name);
    const loop = [
      ...suit('C'),
      '.',
      ...suit('D'),
      ...suit('H'),
      ...suit('S'),
      ...Array(5).fill('.'),
    ];
    const turned = (cards) => places([...cards.slice(5), ...cards.slice(0, 5)].join(' '));
    given('maze', turned(loop)).isWon();
    given('maze', turned(loop.toSpliced(11, 2, '.', 'QC'))).isWon(false);
  });
});

describe('Thieves', () => {
  const table = () => given('thieves', { f1: 'KC', t1: 'AD', t2: '7H JK', t3: 'QS', s: '?JK' });

  test('has jokers that go on anything and take anything', () => {
    table()
      .allowsOnly('t2-f1', 't3-f1', 's')
      .play('t2-f1')
      .allowsOnly('t1-f1', 't2-f1', 't3-f1', 's');
  });

  test('scores each card from the tableau by its rank', () => {
    expect(scoreOf(table(), 't3-f1 t2-f1 t2-f1 s t1-f1')).toBe(6 + 0 + 2 + 8);
  });
});

test('Diamond Mine scores each diamond’s value, and 3 for a finished suit', () => {
  const mine = given('diamond-mine', { t1: 'KC..2C', t2: 'AC', t3: 'AD KD' });
  expect(scoreOf(mine, 't3-f1 t3-f1 t2-t1')).toBe(13 + 1 + 3);
});

import { describe, expect, test } from 'vitest';
import { rankOf } from '#shared/cards/card';
import { numberedDeal } from '#shared/rules/deal';
import { rulesetOf } from '../../support/arrange';
import { given, places } from '../../support/given';

describe('a table of sets', () => {
  test('pairs court cards by rank, and never lets a ten go', () => {
    given('block-ten', places('AS 9H 5C 5D JS JH QS TS TH'))
      .allowsOnly('t1+t2', 't3+t4', 't5+t6')
      .refuses({ 't8+t9': 'not-a-set', 't8-f1': 'not-a-set', 't5+t7': 'not-a-set' });
  });

  test('is won in Block Ten with the tens left', () => {
    const heap = 'AC..9C JC..KC AD..9D JD..KD AH..9H JH..KH 2S..8S JS..KS';
    given('block-ten', { ...places('TC TD TH TS AS 9S'), f1: heap })
      .isWon(false)
      .play('t5+t6')
      .isWon();
  });

  test('takes three court cards at once, and refills in reading order', () => {
    given('elevens', { ...places('KS AH QD TC JC'), s: '?4C ?3C ?2C' })
      .allowsOnly('t2+t4', 't1+t3+t5')
      .refuses({ 't1+t3': 'not-a-set', 't1+t1+t3': 'no-card' })
      .explains('t1+t2', 'Discard two cards that add up to 11, or a jack, a queen and a king.')
      .play('t5+t1+t3')
      .shows({ t1: '2C', t3: '3C', t5: '4C' });
  });

  test('takes tens only four at a time', () => {
    given('tens', places('TC TD TH TS KC KD KH')).allowsOnly('t1+t2+t3+t4');
  });

  test('may ask for different suits', () => {
    given('gay-gordons', { ...places('KS QS JH AD'), r1: 'JC QH' }).allowsOnly('t1+r1');
  });

  test('digs into a pile, if the run begins with neighbours', () => {
    given('triple-alliance', { t1: 'AS KH', t2: '2C', t3: 'QD', t4: '6C 5D 7H', t5: 'TS 8C 9C' })
      .allowsOnly('t1+t1+t2', 't1+t1+t3', 't5+t5+t5', 't4+t5+t5')
      .refuses({ 't4+t4+t4': 'run-begins-apart' });
  });

  test('is refused in other games', () => {
    given('pyramid', { t22: '6S' }).refuses({ 't22+t23+t24': 'no-sets', 't1..t3': 'no-stretches' });
  });
});

test('Gay Gordons never deals exactly three jacks to a pile', () => {
  const ruleset = rulesetOf('gay-gordons');
  const jacks = Array.from({ length: 600 }, (_, number) => numberedDeal(ruleset, number + 1))
    .flat()
    .map((pile) => pile.filter((face) => rankOf(face) === 10).length);
  expect(jacks).not.toContain(3);
});

test("an ace and a jack start their suit's foundation in King's Audience", () => {
  given('kings-audience', { ...places('JH KS TH JS AC'), w: '5D QS AH', s: '?7C' })
    .allowsOnly('t1+w', 's')
    .refuses({ 't1-f4': 'not-founded', 't4+t5': 'not-a-set' })
    .play('t1+w')
    .shows({ f4: 'AH JH', t1: 'QS', w: '5D' })
    .allowsOnly('t1+t2', 't3-f4', 's')
    .play('t1+t2')
    .shows({ f1: 'QS KS', t1: '5D', t2: '7C' });
  given('kings-audience', { t1: 'AH', f4: 'JH..2H' }).refuses({ 't1-f4': 'not-next-down' });
});

describe('Perpetual Motion', () => {
  test('moves a card to the leftmost of its rank', () => {
    given('perpetual-motion', places('9C 5S 5H 5D'))
      .allowsOnly('t3-t2', 't4-t2', 's')
      .refuses({ 't4-t3': 'not-leftmost', 't2-t3': 'not-leftmost' });
  });

  test('discards four of a rank, which may not be moved instead', () => {
    given('perpetual-motion', places('5C 5S 5H 5D')).allowsOnly('t1+t2+t3+t4', 's');
  });

  test('gathers from the first pile, bottom card first', () => {
    given('perpetual-motion', { t1: 'AC 2C 3C', t3: '4C', t4: '5C..8C' })
      .play('s s')
      .shows({ t1: 'AC', t2: '2C', t3: '3C', t4: '4C' });
  });
});

describe('a grid', () => {
  test('closes up at once in Neighbour', () => {
    given('neighbour', { ...places('6S 7H KD 2C'), s: '?9C' })
      .allowsOnly('t1+t2', 't3-f1')
      .refuses({ s: 'stock-refills-only' })
      .play('t1+t2')
      .shows({ t1: 'KD', t2: '2C', t3: '9C', t4: '' });
  });

  test('pairs along a row or a column in Quatorze, and refills before it closes', () => {
    given('quatorze', { ...places('6S 2C 2D 2H 8H 3C 8D 3D 3H 3S 8C'), s: '?9C' })
      .allowsOnly('t1+t5', 't1+t11')
      .refuses({ 't1+t7': 'not-in-one-line' })
      .play('t1+t5')
      .shows({ t1: '9C', t4: '2H', t5: '3C', t11: '' });
  });

  test('slides up its columns in Weddings', () => {
    given('weddings', { t2: '2C', t6: '3C', t12: '4C', s: '?9C ?8C' })
      .play('s')
      .shows({ t1: '3C', t2: '2C', t3: '8C', t4: '9C', t6: '', t7: '4C' })
      .refuses({ s: 'grid-is-closed-up' });
  });
});

describe('a stretch of a line', () => {
  test('adds up to 10, 20 or 30, and is more than one card', () => {
    given('decade', places('KS 4H 6D QC 9S'))
      .allowsOnly('t2..t3', 't1..t3', 't2..t4', 't1..t4')
      .refuses({ 't1-f1': 'wrong-total', 't4..t5': 'wrong-total', 't5..t6': 'not-in-line' })
      .play('t3..t2')
      .shows({ t1: 'KS', t2: 'QC', t3: '9S', t4: '' });
  });

  test('lies between two cards of one suit or rank', () => {
    given('royal-marriage', places('QH 2C 5H QS 9D 5S'))
      .allowsOnly('t2-f1', 't2..t3', 't4..t5', 't5-f1')
      .refuses({ 't1-f1': 'not-between', 't2..t4': 'stretch-too-long' })
      .play('t2-f1')
      .shows({ t2: '5H', t6: '' });
  });
});

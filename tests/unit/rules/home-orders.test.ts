import { describe, expect, test } from 'vitest';
import { isSafe } from '#shared/rules/safety';
import { legalMoves } from '#shared/rules/legal-moves';
import { given } from '../../support/given';

describe('a written order', () => {
  test('doubles in Doublets, from wherever it began, and never takes a king', () => {
    given('doublets', { f1: '8C', t1: '3D', t2: '9D', t3: 'KD', w: '2S 3S' })
      .allowsOnly('t1-f1', 'w-f1', 's')
      .explains('t3-f1', 'Only a three can go on the eight of clubs.')
      .play('t1-f1')
      .shows({ t1: '3S', w: '2S' });
    given('doublets', { f1: '7C', t1: 'AD' }).allows('t1-f1');
  });

  test('wins Doublets at 48 cards, with the kings still out', () => {
    const lap = (suit) => 'A24836QJ95T7'.split('').map((rank) => rank + suit);
    const cards = 'CDHS'.split('').flatMap(lap);
    given('doublets', { f1: cards.slice(0, -1).join(' '), t1: '7S', t2: 'KS' })
      .isWon(false)
      .play('t1-f1')
      .isWon();
  });

  test('starts over in Napoleon’s Tomb, whose cells take only from the waste', () => {
    given('napoleons-tomb', { f5: '6C..AC', f1: '7C 8C', f2: '7D', c1: '6D', w: 'KH' })
      .allows('c1-f5', 'w-c2', 'f1-f2')
      .refuses({ 'w-f5': 'misfit', 'c1-c2': 'cell-from-waste', 'f1-c2': 'cell-from-waste' });
  });

  test('turns back at the king in Union Square', () => {
    const cards = { t1: 'KC', t2: 'QC', t3: 'TC' };
    given('union-square', { f1: 'AC..JC', ...cards })
      .allows('t2-f1')
      .refuses({ 't3-f1': 'misfit' });
    given('union-square', { f1: 'AC..KC', ...cards, t4: 'AC' })
      .refuses({ 't2-f1': 'misfit', 't4-f2': 'suit-has-its-piles' })
      .play('t1-f1 t2-f1')
      .shows({ t1: '', t2: '' });
  });
});

describe('a direction that the first card decides', () => {
  test('holds for each pile of Union Square', () => {
    given('union-square', { t1: '5C 6C', t2: '5C', t3: '7C', t4: '4C', t5: 'KD', t6: 'AD' })
      .allows('t3-t1', 't4-t2', 't1-t2', 't3-t7')
      .refuses({ 't2-t1': 'turns-back', 't6-t5': 'misfit', 't1-t3:2': 'one-at-a-time' });
  });

  test('holds for all of Braid’s foundations, and is never left to auto-move', () => {
    const braid = given('braid', { base: 'K', f1: 'KC', f2: 'KD', t5: 'QC', t6: 'AD', t7: 'QD' });
    braid.allows('t5-f1', 't6-f2');
    expect(legalMoves(braid.position).filter((move) => isSafe(braid.position, move))).toEqual([]);
    braid.play('t5-f1').allows('t7-f2').refuses({ 't6-f2': 'misfit' });
  });
});

describe('the suits of the foundations', () => {
  test('differ in Rouge et Noir, whose other foundations take whole runs', () => {
    const run = 'KQJT98765432A'
      .split('')
      .map((rank, index) => rank + 'SH'[index % 2])
      .join(' ');
    given('rouge-et-noir', { f1: 'AS', t1: run, t2: 'AC', t3: '2D', t4: 'KD' })
      .allows('t2-f2', 't3-f1', 't1-f5:13')
      .refuses({
        't1-f2': 'suit-has-its-piles',
        't4-f5': 'whole-run-only',
        't1-f2:13': 'one-at-a-time',
        'f1-t3': 'stays-home',
      });
  });

  test('keep Diamond Mine’s diamonds out of the building', () => {
    given('diamond-mine', { t1: '6D', t2: '5C', t3: '7S', t4: '7H 6H 5D', t5: '9C 8H' })
      .allows('t1-f1', 't3-t5', 't5-t6:2')
      .refuses({
        't1-t3': 'suit-goes-home',
        't1-t6': 'suit-goes-home',
        't2-t1': 'misfit',
        't2-f1': 'misfit',
        't4-t5:3': 'not-a-run',
      })
      .explains('t2-t3', 'Only a six can go on the seven of spades.');
  });

  test('leave Diamond Mine unwon until the last diamond is home', () => {
    const suits = { t1: 'KC..AC', t2: 'KH..AH', t3: 'KS..AS' };
    given('diamond-mine', { ...suits, f1: 'AD..QD', t4: 'KD' })
      .isWon(false)
      .play('t4-f1')
      .isWon();
    given('diamond-mine', { ...suits, t1: 'KC..2C AH', t2: 'KH..2H AC', f1: 'AD..KD' }).isWon(
      false,
    );
  });
});

import { expect, test } from 'vitest';
import { idOf } from '#shared/cards/card';
import { tapMove } from '#shared/play/best-place';
import { spell } from '../../support/arrange';
import { given } from '../../support/given';

test('Bear River fills only the ends of its rows, and holds three cards to a pile', () => {
  given('bear-river', { base: '5', f1: '5C', t1: 'KD', t2: '2H 9C AD', t3: 'QD' })
    .allows('t1-t6', 't1-t12', 't1-t18', 't2-t1', 't3-t1', 'f1-t6')
    .refuses({ 't1-t4': 'zone-stays-empty', 't1-t2': 'full' });
});

test('St. Helena keeps each row to its own foundations until it redeals', () => {
  given('st-helena', { f1: 'KC', f5: 'AC', t1: '2C', t2: 'QC', t5: '2C', t7: 'QC' })
    .allows('t2-f1', 't5-f5')
    .refuses({ 't1-f5': 'zone-barred', 't7-f1': 'zone-barred', 't1-t3': 'misfit' })
    .play('d')
    .shows({ t1: 'QC', t2: '2C', t3: 'QC', t4: '2C' })
    .allows('t2-f5');
  given('st-helena', { t1: '2D 3D', t12: '8S 9S' })
    .play('d')
    .shows({ t1: '9S', t2: '8S', t3: '3D', t4: '2D' });
});

test('British Constitution’s cards climb one row at a time', () => {
  const game = given('british-constitution', {
    f1: 'AC',
    t1: '2C',
    t9: '2C',
    t17: '4C',
    t25: '3D',
    t26: '3H',
    w: '9S 2C',
  })
    .allows('t1-f1', 't9-t2', 't25-t17', 'w-t26')
    .refuses({
      't9-f1': 'zone-keeps',
      'w-f1': 'zone-keeps',
      't17-t2': 'wrong-zone',
      't9-t25': 'wrong-zone',
      't1-t2': 'wrong-zone',
    })
    .play('t25-t17 t9-t2')
    .shows({ t25: '2C', t9: '' });
  const { position } = game;
  expect(spell(position, [tapMove(position, idOf(position.top(25))).value])).toEqual(['t26-t18']);
});

test('Braid refills its corners from the braid, and its sides only from the waste', () => {
  given('braid', { base: '5', t1: '5C', t2: '5D', t5: '5H', t6: '9C', r1: 'JS', w: 'QS' })
    .play('t1-f1 t5-f2')
    .shows({ t1: 'JS', t5: '' })
    .refuses({ 't6-t5': 'wrong-zone' })
    .play('t2-f3')
    .allows('w-t5', 't6-t2', 'w-t2', 't1-t2');
});

test('Backbone’s reserve waits for the card across it, and fills no space', () => {
  given('backbone', { r1: 'AC', r2: '4D', r3: '8S', t1: '9S', t2: '5D' })
    .refuses({ 'r1-f1': 'covered', 'r2-t2': 'covered', 'r3-t3': 'reserve-fills-no-space' })
    .play('r3-t1')
    .allows('r1-f1', 'r2-t2', 't1-t3');
});

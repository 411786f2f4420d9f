import { describe, expect, test } from 'vitest';
import { autoMoves } from '#shared/play/auto-move';
import { spell } from '../../support/arrange';
import { given } from '../../support/given';

describe('the waste', () => {
  test('pairs its top two in Thirteen, and no other buried card', () => {
    given('thirteen', { t22: '7C', t23: '9S', w: '4C 6S 7H' })
      .allowsOnly('w+w')
      .refuses({ 'w^+t23': 'covered' })
      .play('w+w')
      .shows({ w: '4C' });
  });

  test('frees its oldest card in Treize', () => {
    given('treize', { t22: '9S', t23: '8H', w: '4C 5D 2S 9H' })
      .allowsOnly('w^+t22', 'w^+w')
      .play('w^+w')
      .shows({ w: '5D 2S' })
      .allowsOnly('w^+t23');
    given('treize', { w: 'KC 6D 7S' })
      .allowsOnly('w^-f1', 'w+w')
      .play('w^-f1')
      .shows({ w: '6D 7S' });
    given('yield', { w: '6D 7S' }).allowsOnly('w+w');
  });

  test('is built on from the reserve in Alhambra', () => {
    given('alhambra', { r1: 'QS', r2: '5H', r3: '2S', w: 'KS', f1: 'AC' })
      .allows('r1-w')
      .refuses({ 'r2-w': 'misfit', 'r3-w': 'misfit', 'f1-w': 'stays-home' });
    given('alhambra', { r1: 'AS', w: 'KS' }).allows('r1-w');
    given('alhambra', { r1: '7D' }).allows('r1-w');
  });

  test('goes home by force in Q.C., before a space is refilled', () => {
    given('q-c', { t1: '9D AS', w: '7C 3S 2S' }).play('t1-f1').shows({ f1: 'AS 2S 3S', w: '7C' });
    given('q-c', { t1: 'AS', w: '2S', s: '?8D ?9H ?3S' })
      .play('t1-f1')
      .shows({ f1: 'AS 2S 3S', t1: '9H', w: '', s: '?8D' });
  });
});

describe('Labyrinth', () => {
  test('sends either end of a column home', () => {
    given('labyrinth', { t1: '2C 3C 2D', t2: '9S', f1: 'AC', f2: 'AD' })
      .allowsOnly('t1^-f1', 't1-f2')
      .refuses({ 't1^-f2': 'misfit', 't2^-f1': 'no-separate-bottom', 't1^-t2': 'bottom-goes-home' })
      .play('t1^-f1')
      .shows({ t1: '3C 2D', f1: 'AC 2C' });
  });

  test('refills only until the first deal, and only then moves cards by itself', () => {
    const game = given('labyrinth', { t1: '2C', f1: 'AC', s: '?5D..KD ?3C' });
    const automatic = () =>
      spell(game.position, [autoMoves(game.position, 'safe').next().value ?? []].flat());
    game.play('t1-f1').shows({ t1: '3C' });
    expect(automatic()).toEqual([]);
    game.play('s');
    expect(automatic()).toEqual(['t1^-f1']);
    given('labyrinth', { f1: 'AC', s: '?5D..QD ?2C' }).play('s t1-f1').shows({ t1: '' });
  });
});

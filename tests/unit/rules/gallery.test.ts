import { expect, test } from 'vitest';
import { autoMoves } from '#shared/play/auto-move';
import { spell } from '../../support/arrange';
import { given } from '../../support/given';

test('a place starts with its row’s rank, and then rises by threes in suit', () => {
  given('mod3', {
    t1: '2C',
    t2: '5D',
    t9: '3C 6C',
    t10: '3C',
    r1: '5C',
    r2: '8D',
    r3: '2H',
    r4: 'AS',
    s: '?KC',
  })
    .allows('r1-t1', 'r3-t3', 't9-t10', 't1-t3', 'r4-f1')
    .refuses({ 'r1-t3': 'place-misfit', 'r1-f1': 'misfit', 't2-r5': 'no-parking' })
    .explains(
      'r2-t2',
      'The five of diamonds cannot start a place in this row, so nothing goes on it.',
    )
    .explains('r3-t11', 'Only a three can start a place in this row.')
    .play('r1-t1')
    .shows({ r1: 'KC' })
    .play('r3-t3')
    .allows('t2-r3', 't9-r3', 'r2-r3');
});

test('lone cards change places in Royal Parade if both then start their rows', () => {
  const piles = { t1: '3C', t9: '2D', t17: '2H', t2: '2S', t3: '2H', r1: '9C' };
  given('mod3', piles).refuses({ 't1-t9': 'place-misfit' });
  given('royal-parade', piles)
    .allows('t1-t9', 't9-t1', 't2-t3')
    .refuses({ 't1-t17': 'place-misfit', 't1-r2': 'takes-no-cards' })
    .play('t1-t9')
    .shows({ t1: '2D', t9: '3C' });
});

test('Virginia Reel deals only to full rows, and does not refill its reserve', () => {
  const rows = Object.fromEntries(Array.from({ length: 23 }, (_, at) => [`t${at + 2}`, 'KC']));
  given('virginia-reel', { ...rows, r1: '2C', s: '?9C ?8C' })
    .refuses({ s: 'empty-place-blocks' })
    .play('r1-t1')
    .shows({ r1: '' })
    .play('s')
    .shows({ r1: '8C', r2: '9C' });
});

test('an ace leaves by itself, unless that would change the cards to come', () => {
  const first = (id, piles) => {
    const { position } = given(id, { ...piles, s: '?9C ?8C' });
    const [move] = autoMoves(position, 'safe');
    return spell(position, move ? [move] : []);
  };
  expect(first('mod3', { t1: 'AC' })).toEqual(['t1-f1']);
  expect(first('mod3', { r1: 'AC' })).toEqual([]);
  expect(first('virginia-reel', { r1: 'AC' })).toEqual(['r1-f1']);
  expect(first('virginia-reel', { t1: 'AC' })).toEqual([]);
});

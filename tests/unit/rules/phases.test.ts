import { describe, expect, test } from 'vitest';
import { english } from '#shared/messages/english';
import { autoMoves } from '#shared/play/auto-move';
import { positionView } from '#shared/play/position-view';
import { spell } from '../../support/arrange';
import { given, places } from '../../support/given';

function promptOf({ position }) {
  const { prompt } = positionView(position, { score: 0 });
  return prompt && english.format(prompt);
}
const firstAutoMove = ({ position }) =>
  spell(position, [autoMoves(position, 'safe').next().value ?? []].flat());

describe('a cell that opens late', () => {
  const piles = { t1: '2D 9S 8H 7C', t2: 'TD', t3: '9C', t4: '3H' };

  test('is closed while the stock has cards', () => {
    given('miss-milligan', { ...piles, s: '?2C' })
      .refuses({ 't1-c1': 'not-yet', 't1-c1:2': 'not-yet' })
      .explains('t1-c1', 'The pocket opens only once the stock is empty.');
    given('sawayama', { ...piles, s: '?2C ?3C' })
      .refuses({ 't1-c1': 'not-yet' })
      .play('s')
      .allows('t1-c1', 'w-c1')
      .refuses({ 't1-c1:2': 'one-at-a-time', s: 'no-passes-left' });
  });

  test('as a pocket takes one run, and gives up any top part of it', () => {
    given('miss-milligan', { ...piles, f1: 'AC..6C' })
      .allows('t1-c1', 't1-c1:2', 't1-c1:3')
      .refuses({ 't1-c1:4': 'not-a-run' })
      .play('t1-c1:3')
      .allows('c1-t2:3', 'c1-t3:2', 'c1-f1')
      .refuses({ 't4-c1': 'pocket-in-use', 'c1-t5:3': 'misfit', 'c1-f1:2': 'one-at-a-time' })
      .play('c1-t3:2')
      .shows({ c1: '9S', t3: '9C 8H 7C' })
      .refuses({ 't3-c1:2': 'pocket-in-use' });
  });
});

test('in Strategy nothing goes home until the last card is placed', () => {
  const game = given('strategy', { f1: 'AC', t1: '2C', s: '?3C' })
    .refuses({ 't1-f1': 'not-yet' })
    .play('s')
    .refuses({ 't1-f1': 'not-yet' });
  expect(promptOf(game)).toBe('Cards may go home only once the whole stock is placed.');
  expect(firstAutoMove(game)).toEqual([]);
  expect(promptOf(game.play('w-t2').allowsOnly('t1-f1'))).toBeUndefined();
  expect(firstAutoMove(game)).toEqual(['t1-f1']);
});

describe('Sly Fox', () => {
  const opening = { f1: 'AC', t1: '2C', t2: '3C', t3: '9H', w: '7D', s: '?2S..QS ?2H..QH' };

  test('refills from the card on show, until the player places one', () => {
    given('sly-fox', opening)
      .refuses({ s: 'hand-is-full', 't2-t3': 'from-waste-only' })
      .play('t1-f1')
      .shows({ t1: '7D', w: 'QH' })
      .play(Array(20).fill('w-t3').join(' '))
      .play('t2-f1')
      .shows({ t2: '', w: '3S' });
  });

  test('opens the way home after each twenty, not counting cards sent straight there', () => {
    const game = given('sly-fox', { ...opening, f5: 'KH' }).play('w-t3 w-f5');
    expect(promptOf(game)).toBe('Tableau cards may go home once you have placed 19 more.');
    game
      .play(Array(18).fill('w-t3').join(' '))
      .explains(
        't1-f1',
        'Tableau cards may go home only between rounds: place one more card first.',
      )
      .play('w-t3')
      .allows('t1-f1')
      .play('w-t3')
      .refuses({ 't1-f1': 'not-yet' })
      .play('w-t3')
      .allows('t1-f1');
  });
});

describe('Camelot', () => {
  test.each([
    ['KS', [1, 4, 13, 16]],
    ['QS', [2, 3, 14, 15]],
    ['JS', [5, 8, 9, 12]],
  ])('keeps places for the %s', (card, numbers) => {
    given('camelot', { w: card, s: '?2C' }).allowsOnly(...numbers.map((place) => `w-t${place}`));
  });

  test('is lost when a court card has no place', () => {
    given('camelot', { t1: '2C', t4: '8C', t13: 'TC', t16: 'KC', w: 'KS' }).allowsOnly();
  });

  test('opens discarding on a full grid, until the next draw', () => {
    const grid = places('KC QC QD KD JC TC 4C JD JH 6C 7C JS KH QH 3C .');
    given('camelot', { ...grid, w: '5C', s: '?9D ?9H' })
      .refuses({ 't6-f1': 'not-yet', 't7+t10': 'not-yet' })
      .play('w-t16')
      .allowsOnly('t6-f1', 't7+t10', 't11+t15')
      .refuses({ s: 'tableau-is-full' })
      .play('t6-f1 t7+t10 s w-t6')
      .allowsOnly('s')
      .play('s w-t7')
      .allowsOnly('t11+t15');
  });

  test('is won only when the last court card is placed', () => {
    const f1 = 'AC..TC AD..TD AH..TH AS..TS';
    given('camelot', { ...places('KC QC QD KD JC . . JD JH . . JS KH QH QS .'), f1, w: 'KS' })
      .isWon(false)
      .play('w-t16')
      .isWon();
  });
});

describe('Hamilton', () => {
  test('offers three cards for the base, and puts those passed over under the stock', () => {
    given('hamilton', { t1: '9S', t2: '8C', s: '?2D ?3D ?4D ?5D' })
      .allowsOnly('s')
      .play('s')
      .allowsOnly('s', 'w-f1', 'w-f2', 'w-f3', 'w-f4')
      .refuses({ 't2-t1': 'offer-first', 'w-t3': 'offer-first' })
      .play('s s')
      .refuses({ s: 'last-offer' })
      .play('w-f1')
      .allows('t2-t1')
      .play('s')
      .shows({ f1: '3D', t1: '9S 2D', t2: '8C 5D', t3: '4D' });
  });

  test('builds round the corner, but not past the base rank', () => {
    given('hamilton', { base: '5', t1: '6S 5S 4S', t2: '5C', t3: 'AH', t4: 'KD', t5: '6C' })
      .allows('t4-t3', 't2-t5', 't1-t6')
      .refuses({
        't1-t2': 'nothing-on-base',
        't1-t5:2': 'run-past-base',
        't1-t6:3': 'run-past-base',
      });
  });

  test('sends a card of the base rank home by itself', () => {
    expect(firstAutoMove(given('hamilton', { base: '5', f1: '5D', t1: '4C 5S' }))).toEqual([
      't1-f2',
    ]);
  });
});

test('a buried card may be drawn out once', () => {
  const piles = { t1: 'AS 8H 2D 9C', t2: '9H', t3: '2C AC 5D', t4: '7D 8D 6D' };
  given('three-shuffles-and-a-draw', piles)
    .allows('t1-t2@3', 't1-f1@4', 't3-f4@2')
    .refuses({
      't1-t3@3': 'buried-draw-misfit',
      't1-t5@3': 'buried-draw-misfit',
      't4-t4@3': 'buried-draw-target',
      't2-t1@2': 'not-buried',
    })
    .play('t1-t2@3')
    .shows({ t1: 'AS 2D 9C', t2: '9H 8H' })
    .refuses({ 't1-f1@3': 'no-buried-draws-left' });
  given('la-belle-lucie', piles).refuses({ 't1-t2@3': 'no-buried-draws' });
});

test('spaces take any card only while all the kings lie at the bottoms of piles', () => {
  given('scorpion-towers', { t1: 'KC', t2: 'KD', t3: 'KH 5S 4S', t4: '2C KS' })
    .refuses({ 't3-t5:2': 'kings-first' })
    .play('t4-t5')
    .allows('t3-t6:2', 't3-t6')
    .play('t1-c1')
    .refuses({ 't3-t6': 'kings-first' });
});

test('a sealed reserve shows only its last card', () => {
  given('eagle-wing', { base: 'A', t1: 'AC', t2: 'AD', t3: 'AH', r1: '?2C ?9S ?AS' })
    .refuses({ 'r1-f1': 'reserve-is-sealed' })
    .play('t1-f1')
    .shows({ t1: 'AS', r1: '?2C ?9S' })
    .play('t2-f2')
    .shows({ t2: '9S', r1: '2C' })
    .allows('r1-f1')
    .play('t3-f3')
    .shows({ t3: '2C', r1: '' });
});

import { describe, expect, test } from 'vitest';
import { isFaceDown } from '#shared/cards/card';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { rulesetOf } from '../../support/arrange';
import { given, places } from '../../support/given';

const STAIRS = [0, 1, 2, 3, 4, 5, 6];

describe.each([
  // The face-down and face-up cards of each column, the stock, the draw and the passes.
  ['klondike', STAIRS, 1, 24, 1, Infinity],
  ['klondike-draw-3', STAIRS, 1, 24, 3, Infinity],
  ['klondike-turn-three', STAIRS, 1, 24, 3, 3],
  ['klondike-vegas', STAIRS, 1, 24, 1, 1],
  ['klondike-thoughtful', Array(7).fill(0), [1, 2, 3, 4, 5, 6, 7], 24, 1, Infinity],
  ['double-klondike', [...STAIRS, 7, 8], 1, 59, 1, Infinity],
  ['double-klondike-deep', Array(9).fill(9), 1, 14, 1, Infinity],
  ['smokey', STAIRS, 1, 24, 1, 3],
  ['trigon', STAIRS, 1, 24, 1, Infinity],
  ['whitehorse', Array(7).fill(0), 1, 45, 3, Infinity],
])('%s', (id, hidden, shown, stock, draw, passes) => {
  const ruleset = rulesetOf(id);

  test('is dealt in its shape', () => {
    const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
    const columns = ruleset.piles.tableau.map((pile) => position.cards(pile).map(isFaceDown));
    expect(columns).toEqual(
      hidden.map((count, column) => [
        ...Array(count).fill(true),
        ...Array(shown[column] ?? shown).fill(false),
      ]),
    );
    const inStock = position.cards(ruleset.piles.stock);
    expect(inStock.map(isFaceDown)).toEqual(Array(stock).fill(id !== 'klondike-thoughtful'));
  });

  test(`draws ${draw}, for ${passes} passes in the same order`, () => {
    const table = given(id, { s: '?2C..5C' });
    for (let pass = 1; pass <= Math.min(passes, 6); pass++) {
      table.play('s').shows({ w: draw === 1 ? '5C' : '5C 4C 3C' });
      table.play(draw === 1 ? 's s s' : 's').shows({ w: '5C 4C 3C 2C', s: '' });
      if (pass < passes) table.play('s').shows({ w: '' });
      else table.refuses({ s: 'no-passes-left' });
    }
  });

  test('fills a space only with a king', () => {
    given(id, { t1: '?2C KS', t2: '?3C QH' })
      .explains('t2-t3', 'Only a king can fill a space.')
      .play('t1-t3')
      .shows({ t1: '2C', t3: 'KS' });
  });

  test('plays only the top of the waste, and puts nothing back', () => {
    given(id, { w: 'AH 9C', t1: '8D' }).refuses({
      'w-f1': 'misfit',
      'w-f1:2': 'one-at-a-time',
      't1-w': 'takes-no-cards',
    });
  });

  test('builds the foundations up in suit from the ace, and is won when all are full', () => {
    given(id, { f1: 'AS', ...places('2S 2C 3S AH') })
      .allows('t1-f1', 't4-f2', 't4-f4')
      .refuses({ 't2-f1': 'misfit', 't3-f1': 'misfit', 't2-f2': 'misfit' });
    const full = ruleset.piles.foundations.map((_, index) => {
      const suit = 'SHDC'[index % 4];
      return [`f${index + 1}`, `A${suit}..K${suit}`];
    });
    given(id, { ...Object.fromEntries(full), f1: 'AS..QS', w: 'KS' })
      .isWon(false)
      .play('w-f1')
      .isWon()
      .allowsOnly();
  });
});

test.each([
  'klondike',
  'klondike-draw-3',
  'klondike-turn-three',
  'klondike-vegas',
  'klondike-thoughtful',
  'double-klondike',
  'double-klondike-deep',
  'whitehorse',
])('%s moves alternating runs, whole or in part', (id) => {
  given(id, { t1: '?9D 8S 7H 6C', t2: '9H', t3: '8C', t4: '9C', t5: '7D', t6: 'TS' })
    .allows('t1-t2:3', 't1-t3:2', 't1-t5')
    .refuses({ 't1-t6:4': 'face-down' })
    .explains('t1-t4:3', 'Only a red eight can go on the nine of clubs.');
});

test('klondike-thoughtful moves no face-up cards together that are not a run', () => {
  given('klondike-thoughtful', { t1: '8S 2H', t2: '9H', w: '4C 5C' })
    .refuses({ 't1-t2:2': 'not-a-run' })
    .play('s')
    .shows({ s: '5C 4C' })
    .refuses({ 's-t1': 'stock-card' });
});

test('klondike-vegas stakes 52 and pays 5 for each card home', () => {
  const table = given('klondike-vegas', places('AS 2S 3H'));
  const scoreOf = (position) => position.ruleset.score.open(position).score;
  expect(scoreOf(table.position)).toBe(-52);
  expect(scoreOf(table.play('t1-f1 t2-f1').position)).toBe(-42);
  expect(scoreOf(table.play('f1-t3').position)).toBe(-47);
});

test('double-klondike has two foundations for each suit', () => {
  given('double-klondike', { f1: 'AS', ...places('AS 2S') })
    .play('t1-f8')
    .allows('t2-f1', 't2-f8');
});

test('smokey builds in colour, but moves a group only in suit', () => {
  given('smokey', { t1: '8H 7H', t2: '8H 7D', t3: '9D', t4: '9S', t5: '8D' })
    .allows('t1-t3:2', 't2-t5')
    .refuses({ 't1-t4:2': 'misfit' })
    .explains('t2-t3:2', 'Cards move together only if they run in sequence and in one suit.');
});

test('trigon builds in suit', () => {
  given('trigon', { t1: '8H 7H', t2: '9H', t3: '9D', t4: '9S' })
    .allows('t1-t2:2')
    .refuses({ 't1-t3:2': 'misfit', 't1-t4:2': 'misfit' });
});

test('whitehorse refills a space from the waste, or else with the third card of a draw', () => {
  given('whitehorse', { t1: 'AS', w: '2S', s: '?5D..8D' })
    .play('t1-f1')
    .shows({ t1: '2S', w: '' })
    .play('t1-f1')
    .shows({ t1: '6D', w: '8D 7D', s: '?5D' });
});

import { english } from '#shared/messages/english';
import { expect, test } from 'vitest';
import { faceOf, idOf } from '#shared/cards/card';
import { parseFace } from '#shared/cards/names';
import { tapMove } from '#shared/play/best-place';
import { arrange, spell } from '../../support/arrange';

function tap(game, piles, name) {
  const position = arrange(game, piles);
  const card = position.ruleset.piles.names
    .flatMap((_, pile) => position.cards(pile))
    .find((each) => faceOf(each) === parseFace(name));
  const move = tapMove(position, idOf(card));
  return move.ok ? spell(position, [move.value])[0] : english.format(move.error);
}

const full = (from, to) =>
  Object.fromEntries(Array.from({ length: to - from + 1 }, (_, n) => [`t${from + n}`, 'KD']));

test.each([
  ['home before a pile', 'klondike', { t1: '2H', t2: '3S', f2: 'AH' }, '2H', 't1-f2'],
  ['a pile before a space', 'freecell', { t1: '4C 9H', t5: 'TS' }, '9H', 't1-t5'],
  ['a space before a cell', 'freecell', { t1: '4C 9H' }, '9H', 't1-t2'],
  ['a cell at last', 'freecell', { t1: '4C 9H', ...full(2, 8) }, '9H', 't1-c1'],
  ['a run whole', 'klondike', { t1: '?2C 9H 8S', t4: 'TC' }, '9H', 't1-t4:2'],
  ['the next pile to the right', 'klondike', { t1: 'TS', t2: 'TC 9H' }, '9H', 't2-t1'],
  ['its own suit in Spider', 'spider', { t1: '2C 9H', t2: 'TS', t3: 'TH' }, '9H', 't1-t3'],
  ['the longer run in Spider', 'spider', { t1: '9H', t2: 'TH', t3: 'JH TH' }, '9H', 't1-t3'],
  ['a finished suit from any card', 'spider', { t1: 'KS..AS' }, '4S', 't1-f1:13'],
  ['back from a foundation', 'klondike', { t3: '3S', f1: 'AH 2H' }, '2H', 'f1-t3'],
  ['the stock', 'klondike', { s: '?4C' }, '4C', 's'],
  ['a lone king', 'pyramid', { t28: 'KS', t1: '2C' }, 'KS', 't28-f1'],
  ['a whole accordion pile', 'accordion', { t1: '2S', t2: '9H 9S' }, '9H', 't2-t1:2'],
  ['a gap', 'montana', { t1: '2S', t20: '3S' }, '3S', 't20-t2'],
])('a click plays to %s', (_, game, piles, card, move) => {
  expect(tap(game, piles, card)).toBe(move);
});

test.each([
  ['klondike', { t1: 'KS' }, 'KS', 'The king of spades has nowhere to go.'],
  ['klondike', { f1: 'AS', t1: '9C' }, 'AS', 'The ace of spades has nowhere to go.'],
  ['klondike', { t1: '?9H 2C', t2: 'TS' }, '9H', 'Face-down cards cannot be moved.'],
  ['klondike-draw-3', { w: '9H 2C', t2: 'TS' }, '9H', 'That card is still covered.'],
  [
    'smokey',
    { t1: '9H 8D', t2: 'TH' },
    '9H',
    'Cards move together only if they run in sequence and in one suit.',
  ],
  [
    'freecell',
    { t1: '9H 8S', t2: 'TS', ...full(3, 8), c1: '2C', c2: '2D', c3: '2H', c4: '2S' },
    '9H',
    'There is room to move only one card at once.',
  ],
  ['tripeaks', { t28: '9S', f1: '5H' }, '9S', 'Only a four or six can go on the five of hearts.'],
  ['golf', { t1: 'AS', f1: 'KH' }, 'AS', 'Only a queen can go on the king of hearts.'],
  ['dead-king-golf', { t1: 'QS', f1: 'KH' }, 'QS', 'Nothing can be played on a king.'],
  [
    'binary-star',
    { t1: '9S', f1: 'AS', f2: 'KH' },
    '9S',
    'A card goes on a foundation whose top card is one rank higher or lower.',
  ],
  [
    'uintah',
    { w: '9S', f1: '8H', f2: '2S', f3: '2D', f4: '2C' },
    '9S',
    'A card goes on a foundation whose top card is of its colour, and one rank higher or lower.',
  ],
  ['pyramid', { t28: '5S' }, '5S', 'Cards leave in pairs, which must add up to 13.'],
])('a click that plays nothing in %s says why', (game, piles, card, reason) => {
  expect(tap(game, piles, card)).toBe(reason);
});

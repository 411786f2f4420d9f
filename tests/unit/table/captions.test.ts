import { expect, it } from 'vitest';
import { faceNamed } from '#shared/cards/names';
import { findGame } from '#shared/games/catalogue';
import { captionOf } from '#shared/layout/labels';
import { layOut } from '#shared/layout/layout';
import { english } from '#shared/messages/english';
import { openingView } from '#shared/play/opening-view';

/** In the first deal, or with these cards in the pile instead. */
function caption(game, name, faces?) {
  const { rules } = findGame(game);
  const view = openingView(rules, 1);
  const pile = view.piles.find((each) => each.name === name);
  const place = layOut(rules, { width: 800, height: 524 }).places.get(name);
  const cards = faces?.split(' ').map((face) => ({ face: faceNamed(face) })) ?? pile.cards;
  const { size, notes } = captionOf(place, { ...pile, cards }, view);
  return [size ?? [], notes].flat().map((line) => english.format(line));
}

it('puts no bare number on a face, where it would read as a value', () => {
  expect(caption('klondike', 's')).toEqual(['24']);
  expect(caption('pyramid', 's')).toEqual(['24 cards', '2 passes left']);
  expect(caption('canfield', 'r1')).toEqual(['13 cards']);
});

it('names the next card of a foundation that leaps ranks, until it is full', () => {
  expect(caption('calculation', 'f1')).toEqual(['Up by 1', 'Next: 2']);
  expect(caption('calculation', 'f2')).toEqual(['Up by 2', 'Next: 4']);
  expect(caption('calculation', 'f4', '4C 8C QC')).toEqual(['Up by 4', 'Next: 3']);
  expect(caption('calculation', 'f2', '2C 4C 6C 8C TC QC AC 3C 5C 7C 9C JC KC')).toEqual([
    'Up by 2',
  ]);
});

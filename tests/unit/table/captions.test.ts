import { expect, it } from 'vitest';

import { findGame } from '#shared/games/catalogue';
import { captionOf } from '#shared/layout/labels';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { english } from '#shared/messages/english';
import { openingView } from '#shared/play/opening-view';
import { positionView } from '#shared/play/position-view';
import { arrange } from '../../support/arrange';
import { given } from '../../support/given';

/** In the first deal, or with these cards in the pile instead. */
function caption(game, name, faces?) {
  const { rules } = findGame(game);
  const view = faces ? positionView(arrange(game, { [name]: faces }), 0) : openingView(rules, 1);
  const pile = view.piles.find((each) => each.name === name);
  const place = layOut(planTable(rules), { width: 800, height: 524 }).places.get(name);

  const { size, notes } = captionOf(place, pile, view);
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

it('names the next card wherever a foundation does not simply rise from the ace', () => {
  expect(caption('klondike', 'f1', 'AC')).toEqual([]);
  expect(caption('canfield', 'f1', 'KC')).toEqual(['Next: A']);
  expect(caption('windmill', 'f2', 'KC')).toEqual(['Down', 'Next: Q']);
  expect(caption('golf', 'f1', '6C')).toEqual(['Next: 5 or 7']);
  expect(caption('dead-king-golf', 'f1', 'KC')).toEqual([]);
});

it('asks for a choice, and marks the places that wait for it, until it is made', () => {
  const signs = ({ piles }) =>
    piles.flatMap(({ cards, placeholder: { words } }) =>
      cards.length === 0 && words ? [english.format(words)] : [],
    );
  const opening = openingView(findGame('terrace').rules, 1);
  expect(english.format(opening.prompt)).toMatch(/^Choose a tableau card/);
  expect(signs(opening)).toEqual([...Array(5).fill('Later'), ...Array(8).fill('Choose')]);
  const chosen = positionView(given('terrace', { t1: '6S' }).play('t1-f1').position, 0);
  expect([chosen.prompt, signs(chosen)]).toEqual([undefined, []]);
});

import { expect, it } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { english } from '#shared/messages/english';
import { positionView } from '#shared/play/position-view';
import { numberedDeal } from '#shared/rules/deal';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { compile } from '#shared/rules/ruleset';
import {
  describeGrip,
  describePile,
  describePrompt,
  describeUpdate,
} from '../../../src-renderer/table/access/speech';
import { Scene } from '../../../src-renderer/table/scene/scene';

const said = (...sentences) => sentences.map((each) => english.format(each)).join(' ');

/** The first deal after these moves. */
function after(game, ...moves) {
  const { rules } = findGame(game);
  const ruleset = compile(rules);
  const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
  expect(playLine(position, moves).ok).toBe(true);
  const view = positionView(position, { score: 0 });
  return {
    view,
    scene: new Scene(view.piles, layOut(planTable(rules), { width: 800, height: 524 })),
  };
}

it.each([
  ['klondike', 't3', 'Column 3: ten of clubs, 2 face down'],
  ['klondike', 'f1', 'Foundation 1: empty, takes an ace'],
  ['klondike', 's', 'Stock: 24 cards'],
  ['spider', 's', 'Stock: 50 cards, 5 deals'],
  ['pyramid', 's', 'Stock: nine of clubs, 23 beneath, 2 passes left'],
])('reads a pile of %s with its caption, and counts its cards once', (game, pile, words) => {
  const { scene, view } = after(game);
  expect(said(describePile(scene.piles.get(pile), scene, view))).toBe(words);
});

it('tells what moved, and what turned up', () => {
  const turns = [after('klondike', 't1-t6'), after('klondike', 't1-t6', 't2-f1')];
  const update = { cause: 'redo', view: turns[1].view };
  expect(
    said(
      ...describeUpdate(
        update,
        'Klondike',
        turns.map(({ scene }) => scene),
      ),
    ),
  ).toMatch(/^Redone\. Ace of spades to foundation 1\. Turned up \w+ of \w+\.$/);
  const { scene } = turns[0];
  expect(said(...describeGrip(scene.piles.get('t6').cards.slice(-2), ['t1', 't4'], scene))).toBe(
    'Picked up three of spades and 1 more. Can go to column 1, column 4.',
  );
});

it("reads a deal's number as it is typed", () => {
  const update = { cause: 'deal', view: { deal: 1234567 } };
  expect(said(...describeUpdate(update, 'Klondike', []))).toBe('Klondike, deal 1234567.');
});

it('speaks a prompt when it appears, and not again while it stands', () => {
  const ruleset = compile(findGame('terrace').rules);
  const view = positionView(openingPosition(ruleset, numberedDeal(ruleset, 1)), 0);
  expect(said(...describePrompt(view))).toMatch(/^Choose a tableau card/);
  expect(describePrompt(view, view)).toEqual([]);
});

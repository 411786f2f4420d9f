import { expect, it } from 'vitest';
import { faceNamed } from '#shared/cards/names';
import { rankOf, suitOf } from '#shared/cards/card';
import { findGame } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { openingView } from '#shared/play/opening-view';
import { Scene } from '../../../src-renderer/table/scene/scene';
import { findCards, stuckCards } from '../../../src-renderer/table/scene/tints';
import { startServices } from '../../support/services';

const sceneOf = (id, { piles }) =>
  new Scene(piles, layOut(planTable(findGame(id).rules), { width: 800, height: 524 }));
const opening = (id) => openingView(findGame(id).rules, 1);

async function afterDraws(game, draws) {
  const app = startServices();
  await app.call('changeSettings', { autoMove: 'off' });
  let { view } = await app.call('newDeal', { game, deal: 1 });
  for (let draw = 0; draw < draws; draw++) ({ view } = await app.call('play', { move: 's' }));
  return view;
}

it('dims in Spider just what lies under the top run of one suit', async () => {
  const view = await afterDraws('spider-1-suit', 5);
  const scene = sceneOf('spider-1-suit', view);
  const expected = [...scene.piles.values()].flatMap(({ cards }) => {
    const up = cards.filter(({ face }) => face !== null);
    const lastBreak = up.findLastIndex(
      (card, at) => up[at + 1] && rankOf(card.face) !== rankOf(up[at + 1].face) + 1,
    );
    return up.slice(0, lastBreak + 1);
  });
  // Some run is longer than one card, and some card is held down.
  expect(expected.length).toBeLessThan(50);
  expect(expected.length).toBeGreaterThan(0);
  expect(stuckCards(scene, view.moves)).toEqual(expected);
});

it('dims nothing where any card can be lifted, and never a card that has a move', () => {
  const yukon = opening('yukon');
  expect(stuckCards(sceneOf('yukon', yukon), yukon.moves)).toEqual([]);
  const scene = sceneOf('forty-thieves', opening('forty-thieves'));
  const inFirst = (moves) => stuckCards(scene, moves).filter(({ pile }) => pile === 't1');
  expect(inFirst([]).map(({ depth }) => depth)).toEqual([4, 3, 2]);
  expect(inFirst([{ from: 't1', count: 2 }]).map(({ depth }) => depth)).toEqual([4, 3]);
  expect(inFirst([{ from: 't1', count: 3, alone: true }]).map(({ depth }) => depth)).toEqual([
    4, 2,
  ]);
});

it('finds a rank, a suit or one card', () => {
  const scene = sceneOf('freecell', opening('freecell'));
  const face = faceNamed('QH');
  const [rank, suit] = [rankOf(face), suitOf(face)];
  expect([{}, { rank }, { suit }].map((each) => findCards(scene, each).length)).toEqual([0, 4, 13]);
  expect(findCards(scene, { rank, suit })).toMatchObject([{ face, pile: 't4' }]);
});

it('finds no card that is face down, or buried in the waste', async () => {
  const scene = sceneOf('klondike', await afterDraws('klondike', 10));
  const found = [0, 1, 2, 3].flatMap((suit) => findCards(scene, { suit }));
  expect(found.map(({ depth }) => depth)).toEqual(Array(8).fill(1));
});

import { expect, it } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { gesturesOf } from '#shared/play/gestures';
import { openingView } from '#shared/play/opening-view';
import { Clicks } from '../../../src-renderer/table/input/clicks';
import { Hand } from '../../../src-renderer/table/input/hand';
import { Scene } from '../../../src-renderer/table/scene/scene';

/** Each step is a pile, after "2" for a double click or ">" for a right click. */
function asked(mode, game, deal, steps) {
  const { rules } = findGame(game);
  const { piles, moves } = openingView(rules, deal);
  const scene = new Scene(piles, layOut(planTable(rules), { width: 800, height: 524 }));
  const calls = [];
  const hand = new Hand(
    { scene, moves, gestures: gesturesOf(rules) },
    {
      play: async (move) => calls.push(move),
      tap: async (id) => calls.push(`best:${scene.cards.get(id).pile}`),
      refuse: ({ id }) => calls.push(id),
    },
    { changed() {}, refused() {} },
  );
  const clicks = new Clicks(hand, () => mode);
  for (const step of steps.split(' ')) {
    const pile = scene.piles.get(step.replace(/^[2>]/, ''));
    const hit = { pile, card: pile.cards.at(-1) };
    if (step[0] === '>') clicks.sendHome(hit);
    else clicks.single(hit, 0);
    if (step[0] === '2') clicks.double(hit, 200);
  }
  return calls.join(' ');
}

it.each([
  ['play', 't1', 'best:t1'],
  ['play', '2t1', 'best:t1'],
  ['select', 't1', ''],
  ['select', 't1 c2', 't1-c2'],
  ['select', 't1 t1 c2', ''],
  ['select', 't1 t2 c1', 't2-c1'],
  ['select', 't1 f1', 't1-f1'],
  ['select', '2t1', 'best:t1'],
  ['select', 't1 2t1', 'best:t1'],
  ['select', 't1 2c1', 't1-c1'],
  ['double', 't1 c1', ''],
  ['double', '2t1', 'best:t1'],
  ['play', '>t1', ''],
])('to %s, the clicks %s ask for "%s"', (mode, steps, calls) => {
  expect(asked(mode, 'freecell', 1, steps)).toBe(calls);
});

it.each(['play', 'select', 'double'])(
  'to %s, a click draws and a right click sends home',
  (mode) => {
    expect(asked(mode, 'klondike', 1, 's')).toBe('s');
    const { rules } = findGame('freecell');
    const home = (deal) => openingView(rules, deal).moves.find(({ to }) => to?.startsWith('f'));
    const deal = [2, 3, 4, 5, 6, 7].find(home);
    const { from } = home(deal);
    expect(asked(mode, 'freecell', deal, `>${from}`)).toMatch(new RegExp(`^${from}-f\\d$`));
  },
);

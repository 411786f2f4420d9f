import { expect, it } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { gesturesOf } from '#shared/play/gestures';
import { openingView } from '#shared/play/opening-view';
import { Hand } from '../../../src-renderer/table/input/hand';
import { Scene } from '../../../src-renderer/table/scene/scene';

it('plays a clicked card where the hint showed it going, until the cards move', async () => {
  const { rules } = findGame('freecell');
  const { piles, moves } = openingView(rules, 1);
  const layout = layOut(planTable(rules), { width: 800, height: 524 });
  const position = () => ({ scene: new Scene(piles, layout), moves, gestures: gesturesOf(rules) });
  const asked = [];
  const hand = new Hand(
    position(),
    { play: async (move) => asked.push(move), tap: async () => asked.push('best place') },
    { changed() {}, refused() {} },
  );
  const click = (name) => {
    const pile = hand.state.scene.piles.get(name);
    return hand.click({ pile, card: pile.cards.at(-1) });
  };

  const hint = moves.findLast(({ from }) => from === 't1');
  hand.suggested = hint;
  await click('t2');
  await click('t1');
  hand.follow(position());
  await click('t1');
  expect(asked).toEqual(['best place', hint.move, 'best place']);
});

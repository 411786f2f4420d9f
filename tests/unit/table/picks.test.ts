import { describe, expect, it } from 'vitest';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { gesturesOf } from '#shared/play/gestures';
import { positionView } from '#shared/play/position-view';
import { nextMovable } from '../../../src-renderer/table/input/cursor';
import { Hand } from '../../../src-renderer/table/input/hand';
import { KeyboardInput } from '../../../src-renderer/table/input/keyboard';
import { Scene } from '../../../src-renderer/table/scene/scene';
import { arrange } from '../../support/arrange';
import { places } from '../../support/given';

/** A card is named by its pile, and its depth if not 1: `t2`, `w/3`. */
function sitAt(id, cards, device = 'mouse') {
  const position = arrange(id, cards);
  const { rules } = position.ruleset;
  const { piles, moves } = positionView(position, { score: 0 });
  const scene = new Scene(piles, layOut(planTable(rules), { width: 800, height: 524 }));
  const sent = [];
  const play = async (move) => sent.push(move) && moves.some((legal) => legal.move === move);
  const hand = new Hand(
    { scene, moves, gestures: gesturesOf(rules) },
    { play, tap: () => play('tap'), refuse: ({ id }) => sent.push(id) },
    { changed() {}, refused() {} },
  );
  const surface = new EventTarget();
  const silent = { used() {}, pickedUp() {}, picked() {}, putBack() {} };
  const keyboard = new KeyboardInput(surface, hand, silent);
  const hitAt = (name) => {
    const [pile, depth = 1] = name.split('/');
    return { pile: scene.piles.get(pile), card: scene.piles.get(pile).cards.at(-depth) };
  };
  async function pick(names) {
    for (const hit of names.split(' ').map(hitAt)) {
      keyboard.cursor = { pile: hit.pile.name, depth: hit.card?.depth ?? 1 };
      if (device === 'mouse') void hand.click(hit);
      else
        surface.dispatchEvent(
          Object.assign(new Event('keydown'), {
            key: 'Enter',
            code: 'Enter',
            getModifierState: () => false,
          }),
        );
      await new Promise(setImmediate);
    }
    return sent.splice(0);
  }
  async function drag(from, to) {
    hand.take(hand.gripAt(hitAt(from)));
    await hand.putOn(hitAt(to).pile);
    return sent.splice(0);
  }
  return { hand, pick, drag };
}

describe.each(['mouse', 'keyboard'])('by %s', (device) => {
  it('a set is played by its last card, and a mismatch starts afresh from that card', async () => {
    const { pick, hand } = sitAt('elevens', places('KS AH QD TC JC'), device);
    expect(await pick('t5 t1')).toEqual([]);
    expect(hand.mates.map(({ pile }) => pile)).toEqual(['t3']);
    expect(await pick('t3')).toEqual(['t1+t3+t5']);
    expect(await pick('t1 t2 t4')).toEqual(['t1+t2', 't2+t4']);
    expect(await pick('t1 t1 t2 t4')).toEqual(['t2+t4']);
  });

  it('a set may reach under a card that it takes, and no deeper', async () => {
    const { pick } = sitAt('triple-alliance', { t1: '9C AS KH', t2: '2C' }, device);
    expect(await pick('t1/2 t2 t1')).toEqual(['t1+t1+t2']);
    expect(await pick('t1/3')).toEqual(['refusal-covered']);
  });

  it('a stretch is picked by its ends', async () => {
    const { pick } = sitAt('decade', places('KS 4H 6D QC 9S'), device);
    expect(await pick('t4 t1')).toEqual(['t1..t4']);
    expect(await pick('t1 t2 t3')).toEqual(['t1..t3']);
  });

  it('a card that could leave alone or with another waits to be told which', async () => {
    const { pick } = sitAt('royal-marriage', places('QH 2C 5H QS 9D'), device);
    expect(await pick('t2')).toEqual([]);
    expect(await pick('t2 t2 f1 t2 t3')).toEqual(['t2-f1', 't2-f1', 't2..t3']);
  });

  it('both ends of a waste are picked like other cards', async () => {
    const { pick } = sitAt('treize', { t22: '9S', t23: 'KS', t24: '3C', w: '4C 5D 4S 9H' }, device);
    expect(await pick('w/4 t22 w w/2 w/4 w t24 t23')).toEqual(['w^+t22', 'w+w', 'w^+w', 't23-f1']);
    expect(await pick('w/4 t24')).toEqual(['w^+t24']);
  });

  it('a target is attacked with the cards picked, or else with the least that will do', async () => {
    const { pick } = sitAt(
      'wall',
      { t1: 'KS KS', t2: '9C', t47: '4C', r1: 'KH', r2: '5S', r3: 'AS' },
      device,
    );
    expect(await pick('r3 r1 t47 t47')).toEqual(['t47+r1+r3', 't47+r2']);
  });
});

it('a drag lifts a free bottom card alone, and picks two cards of a larger set', async () => {
  const labyrinth = sitAt('labyrinth', { t1: '2C 9S 9D', f1: 'AC', f2: 'AD' });
  expect(await labyrinth.drag('t1/3', 'f1')).toEqual(['t1^-f1']);
  const elevens = sitAt('elevens', places('KS AH QD TC JC'));
  expect(await elevens.drag('t1', 't3')).toEqual([]);
  expect(await elevens.pick('t5')).toEqual(['t1+t3+t5']);
});

it('the key for the next movable card finds a bottom card', () => {
  const { hand } = sitAt('labyrinth', { t1: '9H', t2: '2C 9S 9D', f1: 'AC' });
  expect(nextMovable({ pile: 't1', depth: 1 }, hand.state)).toEqual({ pile: 't2', depth: 3 });
});

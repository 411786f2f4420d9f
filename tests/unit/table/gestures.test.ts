import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/cards/shuffle';
import { findGame, GAMES } from '#shared/games/catalogue';
import { layOut } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import { boxOf } from '#shared/layout/spread';
import { gesturesOf } from '#shared/play/gestures';
import { positionView } from '#shared/play/position-view';
import { numberedDeal } from '#shared/rules/deal';
import { legalMoves } from '#shared/rules/legal-moves';
import { makeMove } from '#shared/rules/make-move';
import { openingPosition } from '#shared/rules/opening';
import { compile } from '#shared/rules/ruleset';
import { following, settled } from '../../../src-renderer/table/input/cursor';
import { Hand } from '../../../src-renderer/table/input/hand';
import { KeyboardInput } from '../../../src-renderer/table/input/keyboard';
import { dropTarget } from '../../../src-renderer/table/input/moves';
import { Scene } from '../../../src-renderer/table/scene/scene';

const SMALLEST = { width: 800, height: 524 };
const MOVES_A_GAME = 36;
const TRIED_EVERY = 5;

/** The table at times in a random game, with a hand that notes what it would send. */
function* randomPlay({ rules }) {
  const ruleset = compile(rules);
  const position = openingPosition(ruleset, numberedDeal(ruleset, 1));
  const [layout, random] = [layOut(planTable(rules), SMALLEST), seededRandom(7)];
  for (let made = 0; made < MOVES_A_GAME; made++) {
    const legal = legalMoves(position);
    if (legal.length === 0) return;
    const choice = random(legal.length);
    if (made % TRIED_EVERY === 0) {
      const { piles, moves } = positionView(position, { score: 0 });
      const sent = [];
      const send = async (what) => sent.push(what) > 0;
      const scene = new Scene(piles, layout);
      const hand = new Hand(
        { scene, moves, gestures: gesturesOf(rules) },
        { play: send, tap: send },
        { changed() {}, refused() {} },
      );
      yield { scene, hand, sent, move: moves[choice] };
    }
    makeMove(position, legal[choice]);
  }
}

/** Where a player would take hold of a card: by its index, or anywhere on a squared pile. */
function gripPoint({ x, y, angle, scale, index }, { cardWidth, cardHeight }) {
  const across = (index.edge === 'right' ? 1 : -1) * (0.5 - 0.13 * index.size) * cardWidth * scale;
  const down = (0.13 * index.size * cardWidth - cardHeight / 2) * scale;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

function drag({ scene, hand }, from, count, to, slip = 0) {
  const { spot } = scene.piles.get(from).cards.at(-count);
  const grip = hand.gripAt(scene.hit(gripPoint(spot, scene.layout)));
  hand.take(grip);
  const box = scene.pileBox(scene.piles.get(to), 1);
  const target =
    grip &&
    dropTarget(
      { ...boxOf(spot, scene.layout), x: box.x + slip, y: box.y },
      grip,
      scene,
      hand.targets,
    );
  if (target) void hand.putOn(target);
}

function typeMove({ scene, hand }, { from, to, count, kind }) {
  const surface = new EventTarget();
  const keyboard = new KeyboardInput(surface, hand, {
    used() {},
    pickedUp() {},
    picked() {},
    putBack() {},
  });
  const press = (key) =>
    surface.dispatchEvent(
      Object.assign(new Event('keydown'), { code: '', getModifierState: () => false, key }),
    );
  const goTo = (pile) => {
    for (let left = scene.layout.places.size; left > 0 && keyboard.cursor.pile !== pile; left--)
      press('ArrowRight');
  };
  goTo(from);
  for (let depth = 1; kind === 'transfer' && depth < count; depth++) press('ArrowUp');
  press(from === to ? 'Enter' : ' ');
  if (from === to) return;
  goTo(to);
  press(' ');
}

describe('in every game, under random play', () => {
  const played = GAMES.map((game) => ({ game, turns: [...randomPlay(game)] }));
  const missed = (make) =>
    played.flatMap(({ game, turns }) =>
      turns.flatMap((turn) => {
        turn.sent.length = 0;
        const { move, from, to } = turn.move;
        // Games of sets answer a pick later, and picks.test.ts plays them.
        if (!from || turn.hand.state.gestures.sets) return [];
        make(turn);
        // A move onto its own pile can only be a click, which names the card.
        const isSent = turn.sent.length === 1 && (turn.sent[0] === move || from === to);
        return isSent ? [] : [`${game.id}: ${move} gave ${turn.sent.join()}`];
      }),
    );

  it('each move can be dragged in the smallest window', () => {
    expect(
      missed((turn) =>
        drag(turn, turn.move.from, turn.move.kind === 'pair' ? 1 : turn.move.count, turn.move.to),
      ),
    ).toEqual([]);
  });

  it('each move can be made with the arrows and Space', () => {
    expect(missed((turn) => typeMove(turn, turn.move))).toEqual([]);
  });
});

describe('a drop', () => {
  const opening = (id) => randomPlay(findGame(id)).next().value;
  const dropped = (id, ...gesture) => {
    const turn = opening(id);
    drag(turn, ...gesture);
    return turn.sent;
  };

  it('goes to the legal pile that it overlaps most', () => {
    expect(dropped('freecell', 't1', 1, 'c2', 30)).toEqual(['t1-c2']);
    expect(dropped('freecell', 't1', 1, 'c2', 60)).toEqual(['t1-c3']);
    expect(dropped('klondike', 't1', 1, 't5', 40)).toEqual(['t1-t6']);
  });

  it('is sent even when illegal, so that the refusal says why', () => {
    expect(dropped('klondike', 't1', 1, 't4')).toEqual(['t1-t4']);
    expect(dropped('freecell', 't1', 3, 't4')).toEqual(['t1-t4:3']);
    expect(dropped('pyramid', 't22', 1, 't27')).toEqual(['t22+t27']);
  });

  it('back on its own pile is no move, though it brush a legal neighbour', () => {
    expect(dropped('klondike', 't2', 1, 't2', -25)).toEqual([]);
  });

  it('cannot begin on a covered or face-down card', () => {
    expect(dropped('pyramid', 't1', 1, 't27')).toEqual([]);
    expect(dropped('klondike', 's', 1, 't1')).toEqual([]);
  });
});

it('the cursor leaves a place that has left the game, for the nearest free card', () => {
  const { scene, hand } = randomPlay(findGame('pyramid')).next().value;
  const views = scene.views.map((pile) => (pile.name === 't22' ? { ...pile, cards: [] } : pile));
  const after = { ...hand.state, scene: new Scene(views, scene.layout) };
  expect(settled({ pile: 't22', depth: 1 }, after).pile).toBe('t23');
  expect(following({ pile: 't21', depth: 1 }, after.scene, 1).pile).toBe('t23');
});

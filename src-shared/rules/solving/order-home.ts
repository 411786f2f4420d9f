// For a game in which every card is placed before any goes home, to be built up in suit. Once it is
// settled in what order the suits take their turns to go home, each card's best pile is plain.
import { faceOf, NO_CARD, rankOf, suitOf, type Face } from '../../cards/card';
import { STOCK_MOVE, transferMove } from '../move';
import type { Position } from '../position';
import type { Trial } from './solving';

const MOST_CHANGES = 2000;
const FURTHEST_SHIFT = 12;
/** One change in this many is kept though it is a little worse. */
const PATIENCE = 50;

/** Looks for an order that needs no more piles than there are, and plays it. */
export function tryOrderHome(trial: Trial): void {
  const { position, random } = trial;
  const { tableau, waste, stock } = position.ruleset.piles;
  const piles = tableau.map((pile) => position.cards(pile).map(faceOf));
  const toCome = [...position.cards(stock), ...position.cards(waste)].map(faceOf).reverse();
  const bySuit = [0, 1, 2, 3].map((suit) =>
    [...piles.flat(), ...toCome].filter((face) => suitOf(face) === suit).sort((a, b) => a - b),
  );
  const plan = (suits: number[]) => planFor(suits, bySuit, piles, toCome);
  let suits = bySuit
    .flat()
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(suitOf);
  let best = plan(suits);
  for (let left = MOST_CHANGES; best.faults > 0; left--) {
    if (left === 0 || !trial.think()) return;
    const changed = [...suits];
    const from = random(suits.length);
    const to = Math.max(0, from - FURTHEST_SHIFT + random(2 * FURTHEST_SHIFT + 1));
    changed.splice(to, 0, ...changed.splice(from, 1));
    const next = plan(changed);
    if (next.faults <= best.faults + Number(random(PATIENCE) === 0))
      [suits, best] = [changed, next];
  }
  for (const pile of best.places) {
    if (position.height(waste) === 0) trial.play(STOCK_MOVE);
    if (!trial.play(transferMove(waste, pile))) return;
  }
  for (const face of best.order) if (!trial.play(moveHome(position, face))) return;
}

function planFor(suits: number[], bySuit: Face[][], piles: Face[][], toCome: Face[]) {
  const taken = [0, 0, 0, 0];
  const order = suits.map((suit) => bySuit[suit][taken[suit]++]);
  const turns: number[] = [];
  order.forEach((face, turn) => (turns[face] = turn));
  let faults = 0;
  for (const pile of piles) {
    for (let index = 1; index < pile.length; index++) {
      if (turns[pile[index]] > turns[pile[index - 1]]) faults++;
    }
  }
  const tops = piles.map((pile) => turns[pile.at(-1) ?? NO_CARD] ?? order.length);
  const places = toCome.map((face) => {
    // The tightest fit, or else a pile that the table does not have.
    let best = tops.length;
    tops.forEach((top, pile) => {
      if (top > turns[face] && top < (tops[best] ?? Infinity)) best = pile;
    });
    tops[best] = turns[face];
    faults += Math.max(0, best + 1 - piles.length);
    return best;
  });
  return { faults, places, order };
}

function moveHome(position: Position, face: Face) {
  const { tableau, foundations } = position.ruleset.piles;
  const from = tableau.find((pile) => faceOf(position.top(pile)) === face);
  const below = rankOf(face) === 0 ? faceOf(NO_CARD) : face - 4;
  const to = foundations.find((pile) => faceOf(position.top(pile)) === below);
  return transferMove(from ?? 0, to ?? 0);
}

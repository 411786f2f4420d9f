// Rough measures of how far a goal is, in moves. They only order a search, and take one deck.
import { ACE, FACE_COUNT, rankOf, RANKS, suitOf, type Card, type Face } from '../../cards/card';
import { faceNamed } from '../../cards/names';
import type { Goal, GoalProgress } from '../../daily/goals';
import type { Position } from '../../rules/position';

const PER_CARD = 2;
/** A card that lies on a wanted one takes a few moves to shift. One in the stock takes a draw. */
const PER_COVER = { tableau: 3, stock: 0.8 };
/** A goal in points or in a run is taken to be this many moves long. */
const WHOLE_WAY = 40;

export function distanceTo(goal: Goal, { done, needed }: GoalProgress, position: Position): number {
  switch (goal.kind) {
    case 'free':
      return 2 * (needed - done);
    case 'run':
    case 'score':
      return WHOLE_WAY * (1 - done / needed);
    case 'cards':
      return toSendHome(position, goal.cards.map(faceNamed));
    case 'moves':
    case 'passes':
      return toSendAnyHome(position, needed - done);
  }
}

/** By suit and then in the order in which they go home, what each card costs. 0 for one at home. */
const costs = new Float32Array(FACE_COUNT);

function baseOf(position: Position): number {
  const started = position.ruleset.piles.foundations.find((pile) => position.height(pile) > 0);
  return started === undefined ? ACE : rankOf(position.cardAt(started, 0));
}

const placeOf = (card: Card, base: number) =>
  suitOf(card) * RANKS.length + ((rankOf(card) - base + RANKS.length) % RANKS.length);

function readCosts(position: Position, base: number): void {
  const { roles } = position.ruleset.piles;
  for (let pile = 0; pile < roles.length; pile++) {
    const role = roles[pile];
    const each = role === 'stock' || role === 'waste' ? PER_COVER.stock : PER_COVER.tableau;
    for (let height = position.height(pile), index = 0; index < height; index++) {
      costs[placeOf(position.cardAt(pile, index), base)] =
        role === 'foundation' ? 0 : PER_CARD + each * (height - 1 - index);
    }
  }
}

function toSendHome(position: Position, faces: Face[]): number {
  const base = baseOf(position);
  readCosts(position, base);
  let sum = 0;
  for (const face of faces) {
    const last = placeOf(face, base);
    for (let place = suitOf(face) * RANKS.length; place <= last; place++) sum += costs[place];
  }
  return sum;
}

/** It takes the cheapest card that is next in its suit, `count` times. */
function toSendAnyHome(position: Position, count: number): number {
  readCosts(position, baseOf(position));
  let sum = 0;
  for (let taken = 0; taken < count; taken++) {
    let cheapest = -1;
    for (let first = 0; first < FACE_COUNT; first += RANKS.length) {
      let next = first;
      while (next < first + RANKS.length && costs[next] === 0) next++;
      const isLeft = next < first + RANKS.length;
      if (isLeft && (cheapest < 0 || costs[next] < costs[cheapest])) cheapest = next;
    }
    sum += costs[cheapest];
    costs[cheapest] = 0;
  }
  return sum;
}

import { FACE_COUNT, faceOf, KING, NO_CARD, rankOf, suitOf } from '../../cards/card';
import { cardsToGo } from '../../rules/goal';
import { rowLength } from '../../rules/mechanisms/gaps';
import { firstSpace } from '../../rules/mechanisms/tableau';
import type { Position } from '../../rules/position';
import type { Rules } from '../../rules/vocabulary';
import { countCrossings, doubledCrossings, isOneWalk } from './rank-walk';
import type { Weights } from './weights';

/** The part of a position's cost that is not a sum over its piles. */
export type WholeCost = (position: Position, weights: Weights) => number;

export function wholeCostFor(rules: Rules): WholeCost | undefined {
  if (rules.tableau?.play === 'gaps') return rowsCost;
  if (rules.tableau?.play === 'accordion') return foldingCost;
  if (isOneWalk(rules)) return walkCost;
  if (rules.goal === 'all-home' || rules.goal === 'clear-tableau') return undefined;
  return (position, weights) => weights.toGo * cardsToGo(position);
}

function rowsCost(position: Position, weights: Weights): number {
  const length = rowLength(position.ruleset);
  const places = position.ruleset.piles.tableau.length;
  const firstRank = KING + 2 - length;
  let cost = weights.toGo * cardsToGo(position);
  for (let first = 0; first < places; first += length) {
    let left = NO_CARD;
    for (let column = 0; column < length; column++) {
      const card = position.top(first + column);
      if (card === NO_CARD) {
        if (column > 0 && (left === NO_CARD || rankOf(left) === KING)) cost += weights.deadGap;
      } else {
        const offset = rankOf(card) - firstRank - column;
        cost += weights.astray * Math.sqrt(Math.abs(offset));
        if (rankOf(card) === KING) cost += weights.earlyKing * offset;
        if (left === NO_CARD || faceOf(card) !== faceOf(left) + 4) cost += weights.gap;
      }
      left = card;
    }
  }
  return cost;
}

const inSuit = new Int32Array(4);
const inRank = new Int32Array(FACE_COUNT / 4);
const lateness = new Float64Array(FACE_COUNT / 4);

/** Cards of one rank, kept to the end of the line, can sweep up every suit and then each other. */
function foldingCost(position: Position, weights: Weights): number {
  const length = firstSpace(position);
  inSuit.fill(0);
  inRank.fill(0);
  lateness.fill(0);
  let folds = 0;
  let sameSuit = 0;
  let sameRank = 0;
  let sweepers = 0;
  for (let pile = 0; pile < length; pile++) {
    const card = position.top(pile);
    sameSuit += inSuit[suitOf(card)]++;
    sameRank += inRank[rankOf(card)]++;
    sweepers = Math.max(sweepers, (lateness[rankOf(card)] += (pile + 1) / length));
    if (pile >= 1 && match(card, position.top(pile - 1))) folds++;
    if (pile >= 3 && match(card, position.top(pile - 3))) folds++;
  }
  const likeness = (weights.sameSuit * sameSuit + weights.sameRank * sameRank) / length;
  return weights.tableau * length - weights.folds * folds - weights.sweepers * sweepers - likeness;
}

const match = (first: number, second: number) =>
  rankOf(first) === rankOf(second) || suitOf(first) === suitOf(second);

/** The ring of ranks should stay open all the way round for as long as it can. */
function walkCost(position: Position, weights: Weights): number {
  if (position.height(position.ruleset.piles.foundations[0]) === 0) return 0;
  countCrossings(position);
  let cost = 0;
  for (const doubled of doubledCrossings) cost += weights.narrows / (2 + Math.max(-1, doubled));
  return cost;
}

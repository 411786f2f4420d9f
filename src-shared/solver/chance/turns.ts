import { FACE_MASK } from '../../cards/card';
import type { Position } from '../../rules/position';
import { LONGEST_WAIT, routeOf } from '../evaluation/forecast';
import { shareOf } from './score';

/**
 * A _turn_ is a place that is still to be filled on a foundation: the pile, how many places it has
 * left, and how many of them come first. It is packed as `pile << 8 | left << 4 | wait`.
 */
export type Turn = number;

export const MOST_TURNS = 8;
const TIMES = 256;
/** Makes the logistic curve as steep as the normal one. */
const STEEPNESS = 1.7;

/** By face, the turns that it could take. */
export function turnsIn(position: Position): Turn[][] {
  const { piles, foundations } = position.ruleset;
  const turns = Array.from({ length: FACE_MASK + 1 }, (): Turn[] => []);
  for (const pile of piles.foundations) {
    const route = routeOf(position, pile);
    const left = Math.min(
      LONGEST_WAIT,
      route.length,
      foundations[pile].size - position.height(pile),
    );
    for (let wait = 0; wait < left; wait++) {
      for (const face of route[wait]) {
        if (turns[face].length < MOST_TURNS) turns[face].push((pile << 8) | (left << 4) | wait);
      }
    }
  }
  return turns;
}

/** When a turn comes, from 0 to 1, if the foundations are filled in a random order. */
export const timeOf = (turn: Turn): number => ((turn & 15) + 1) / (((turn >> 4) & 15) + 1);

const varianceOf = (turn: Turn) => (timeOf(turn) * (1 - timeOf(turn))) / (((turn >> 4) & 15) + 2);

const odds = new Float32Array(TIMES * TIMES);

/** The chance that one turn then comes before another. */
export function comesFirst(one: Turn, other: Turn): number {
  if (one >> 8 === other >> 8) return one < other ? 1 : 0;
  const at = (one % TIMES) * TIMES + (other % TIMES);
  if (odds[at] === 0) {
    const spread = Math.sqrt(varianceOf(one) + varianceOf(other));
    odds[at] = shareOf((STEEPNESS * (timeOf(other) - timeOf(one))) / spread);
  }
  return odds[at];
}

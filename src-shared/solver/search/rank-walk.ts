import { NO_CARD, rankOf } from '../../cards/card';
import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';

const RANK_COUNT = 13;

/** Whether every card must join one pile that goes up or down a rank at a time, round the corner. */
export function isOneWalk({ traits, piles }: Ruleset): boolean {
  const { assumes, walksByOne, homesWrap, takesBack, allGoHome, dealsTo } = traits;
  if (piles.foundations.length !== 1 || !walksByOne || !homesWrap) return false;
  return assumes.plainHomes && allGoHome && !takesBack && dealsTo !== 'foundation';
}

const left = new Int32Array(RANK_COUNT);

/** By rank, the cards that are not home. It holds until the next call. */
export function countRanks(position: Position): Int32Array {
  const { roles } = position.ruleset.piles;
  left.fill(0);
  for (let pile = roles.length - 1; pile >= 0; pile--) {
    if (roles[pile] === 'foundation') continue;
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      left[rankOf(position.cardAt(pile, index))]++;
    }
  }
  return left;
}

/** Twice the times that the walk crosses from each rank to the next, give or take one. */
export const doubledCrossings = new Int32Array(RANK_COUNT);

/**
 * The rest of such a game is a walk round a ring of 13 ranks. As the ring is odd, the cards left
 * fix how often the walk crosses between each two neighbours, but for where it ends.
 */
export function countCrossings(position: Position): void {
  countRanks(position);
  const start = rankOf(position.top(position.ruleset.piles.foundations[0]));
  const ends = (rank: number) => 2 * left[rank] + (rank === start ? 1 : 0);
  let doubled = ends(0);
  for (let rank = 1; rank < RANK_COUNT; rank++) doubled += rank % 2 ? ends(rank) : -ends(rank);
  doubledCrossings[0] = doubled;
  for (let rank = 1; rank < RANK_COUNT; rank++) {
    doubledCrossings[rank] = doubled = 2 * ends(rank) - doubled;
  }
}

/** Whether no walk could take in the cards left, in whatever order they were freed. */
export function walkIsImpossible(position: Position): boolean {
  const top = position.top(position.ruleset.piles.foundations[0]);
  if (top === NO_CARD) return false;
  countCrossings(position);
  let cardsLeft = 0;
  for (let rank = 0; rank < RANK_COUNT; rank++) {
    if (doubledCrossings[rank] < -1) return true;
    cardsLeft += left[rank];
  }
  for (let end = 0; end < RANK_COUNT; end++) {
    if (left[end] > 0 && reachesAll(rankOf(top), end, cardsLeft)) return false;
  }
  return cardsLeft > 0;
}

/** From `rank` to the next, in a walk that ends on `end`. */
function crossings(rank: number, end: number): number {
  const distance = (end - rank - 1 + RANK_COUNT) % RANK_COUNT;
  return (doubledCrossings[rank] - (distance % 2 === 0 ? 1 : -1)) / 2;
}

function reachesAll(start: number, end: number, cardsLeft: number): boolean {
  for (let rank = 0; rank < RANK_COUNT; rank++) if (crossings(rank, end) < 0) return false;
  let reached = left[start];
  let ranks = 1;
  for (let rank = start; ranks < RANK_COUNT && crossings(rank, end) > 0; ranks++) {
    rank = (rank + 1) % RANK_COUNT;
    reached += left[rank];
  }
  for (let rank = start; ranks < RANK_COUNT; ranks++) {
    rank = (rank + RANK_COUNT - 1) % RANK_COUNT;
    if (crossings(rank, end) === 0) break;
    reached += left[rank];
  }
  return reached === cardsLeft;
}

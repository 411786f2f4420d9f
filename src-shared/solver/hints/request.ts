import { scramble, seededRandom, type Random } from '../../cards/shuffle';
import { visibleFingerprint } from '../../rules/fingerprint';
import { cardsToGo } from '../../rules/goal';
import { makeMove } from '../../rules/make-move';
import { STOCK_MOVE, type Move } from '../../rules/move';
import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';
import { shuffles } from '../../rules/traits';
import type { CostModel } from '../evaluation/cost-model';
import type { Valuer } from '../chance/valuer';
import { showsBlank } from './belief';
import type { NodeLimits } from './limits';

/** The best that the game has stood since the player last learnt anything. */
export interface Records {
  toGo: number;
  undrawn: number;
  cost: number;
}

/** All that a planner may know. */
export interface Request {
  /** It may be played on, if it is rewound afterwards. */
  belief: Position;
  model: CostModel;
  valuer: Valuer;
  limits: NodeLimits;
  records: Records;
  /** Whether the game has been at a position, by its visible fingerprint. */
  wasAt: (key: number) => boolean;
  /** Lets draws pass through such positions, for a player who has gone by a useful card. */
  mayGoRound: boolean;
  /** Seeds the guesses. Any but 0 also blurs the judgement, as one player differs from another. */
  attempt: number;
}

/** The cards still in the stock and the waste. */
export function cardsUndrawn(position: Position): number {
  const { stock, waste } = position.ruleset.piles;
  const inWaste = waste === NO_PILE ? 0 : position.height(waste);
  return inWaste + (stock === NO_PILE ? 0 : position.height(stock));
}

export const recordsAt = (position: Position, cost: number): Records => ({
  toGo: cardsToGo(position),
  undrawn: cardsUndrawn(position),
  cost,
});

/** Whether a line would bring the game back to a position that it has been at. */
export function repeats({ belief, wasAt, mayGoRound }: Request, line: readonly Move[]): boolean {
  const mark = belief.mark();
  const passed = new Set<number>();
  let isRepeat = false;
  for (const move of line) {
    if (shuffles(belief, move)) break;
    makeMove(belief, move);
    if (showsBlank(belief)) break;
    const key = visibleFingerprint(belief);
    isRepeat = passed.has(key) || (wasAt(key) && !(mayGoRound && move === STOCK_MOVE));
    if (isRepeat) break;
    passed.add(key);
  }
  belief.rewind(mark);
  return isRepeat;
}

/** Draws do not change it, so that a player who is drawing towards a card is not sent elsewhere. */
export function randomFor({ belief, attempt }: Request): Random {
  const { stock, waste } = belief.ruleset.piles;
  const mark = belief.mark();
  for (const pile of [stock, waste]) if (pile !== NO_PILE) belief.takeAll(pile);
  const seed = scramble(visibleFingerprint(belief)) ^ scramble(attempt);
  belief.rewind(mark);
  return seededRandom(seed);
}

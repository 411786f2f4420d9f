import { isFaceDown } from '../../cards/card';
import { cardsToGo } from '../goal';
import type { Position } from '../position';
import type { Rules } from '../vocabulary';
import type { Scorecard, Scoring } from './scorecard';

export const PER_CARD_PLACED = 10;
export const PER_CARD_TURNED = 5;

/** Each move of the game takes a point off it. */
export const fullBonusOf = ({ decks }: Rules): number => 1000 * decks;

interface General extends Scorecard {
  toGoAtFirst: number;
  hiddenAtFirst: number;
  moveCount: number;
}

/** Of every game that has no score of its own: progress, and a bonus for a short win. */
export const GENERAL_SCORING: Scoring<General> = {
  kind: 'points',
  open: (opening) => ({
    score: 0,
    toGoAtFirst: cardsToGo(opening),
    hiddenAtFirst: hiddenOnTableau(opening),
    moveCount: 0,
  }),
  after(before, position) {
    const moveCount = before.moveCount + 1;
    const toGo = cardsToGo(position);
    const placed = Math.max(0, before.toGoAtFirst - toGo);
    const turned = Math.max(0, before.hiddenAtFirst - hiddenOnTableau(position));
    const bonus = toGo === 0 ? Math.max(0, fullBonusOf(position.ruleset.rules) - moveCount) : 0;
    const score = placed * PER_CARD_PLACED + turned * PER_CARD_TURNED + bonus;
    return { ...before, score, moveCount };
  },
};

export function hiddenOnTableau(position: Position): number {
  let hidden = 0;
  for (const pile of position.ruleset.piles.tableau) {
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      if (isFaceDown(position.cardAt(pile, index))) hidden++;
    }
  }
  return hidden;
}

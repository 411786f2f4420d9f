import { rankOf, RANKS } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import { runLength } from '../mechanisms/groups';
import type { Position } from '../position';
import { byPosition, type Scheme } from './scorecard';

// Aisleriot's score for Diamond Mine.

const PER_SUIT = 3;

function scoreOf(position: Position): number {
  const { piles, runLink } = position.ruleset;
  const isFinished = (pile: number) =>
    position.height(pile) === RANKS.length && runLength(position, pile, runLink!) === RANKS.length;
  const mined = position
    .cards(piles.foundations[0])
    .reduce((sum, card) => sum + rankOf(card) + 1, 0);
  return mined + PER_SUIT * piles.tableau.filter(isFinished).length;
}

export const mine: Scheme = {
  faults: ({ foundations }) => [
    !foundations?.[0].ownSuit && needs('scoring', 'foundations.0.ownSuit'),
  ],
  scoring: () => byPosition(scoreOf),
  rule: () => message('mine-rule', { perSuit: PER_SUIT }),
};

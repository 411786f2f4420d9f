import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Position } from '../position';
import { byPosition, type Scheme } from './scorecard';

function strokesOf(position: Position): number {
  const { tableau, stock } = position.ruleset.piles;
  return position.countIn(tableau) || 0 - position.height(stock);
}

/** Golf's. */
export const strokes: Scheme = {
  faults: ({ goal, stock }) => [
    goal !== 'clear-tableau' && needs('scoring', 'goal = clear-tableau'),
    !stock && needs('scoring', 'stock'),
  ],
  scoring: () => byPosition(strokesOf, 'strokes'),
  rule: () => message('strokes-rule'),
};

import { faceOf, JOKER, rankOf } from '../../cards/card';
import { rankIndex } from '../../cards/words';
import { message } from '../../messages/message';
import { needs } from '../faults';
import { kindOf, toOf, TRANSFER } from '../move';
import type { Scheme, Scoring } from './scorecard';

// Aisleriot's score for Thieves: the fewer cards a rank has to go on, the more it earns.

/** By rank. A joker earns nothing. */
const POINTS = [8, 6, 6, 4, 4, 2, 2, 2, 4, 4, 6, 6, 8];

const SCORING: Scoring = {
  kind: 'points',
  open: () => ({ score: 0 }),
  after(before, position, move) {
    if (kindOf(move) !== TRANSFER) return before;
    const card = position.top(toOf(move));
    return { score: before.score + (faceOf(card) === JOKER ? 0 : POINTS[rankOf(card)]) };
  },
};

export const loot: Scheme = {
  faults: ({ jokers }) => [!jokers && needs('scoring', 'jokers')],
  scoring: () => SCORING,
  rule: () =>
    message('loot-rule', {
      values: [...new Set(POINTS)].map((points) =>
        message('loot-value', {
          points,
          ranks: POINTS.flatMap((each, rank) => (each === points ? [rankIndex(rank)] : [])),
        }),
      ),
    }),
};

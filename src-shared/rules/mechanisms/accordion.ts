import { rankOf, suitOf } from '../../cards/card';
import { message } from '../../messages/message';
import { needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { transferMove, type MoveList } from '../move';
import type { Check } from '../objection';
import { NO_PILE } from '../piles';
import type { Position } from '../position';
import { firstSpace, installOwnPlay, ownPlayFaults } from './tableau';

const settings = (z: Zod) => ({
  rules: { goal: z.enum(['one-pile']) },
  tableau: { play: z.enum(['accordion']).optional() },
});

/** A pile of a line folds onto an earlier one whose top card shares its suit or rank. */
export const accordion: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau, goal }) => tableau?.play === 'accordion' || goal === 'one-pile',
  faults(rules) {
    const { tableau, goal } = rules;
    if (tableau?.play !== 'accordion') return [needs('goal', 'tableau.play = accordion')];
    return [
      goal !== 'one-pile' && needs('tableau.play', 'goal = one-pile'),
      tableau.shape?.kind !== 'line' && needs('tableau.play', 'tableau.shape.kind = line'),
      tableau.spaces !== 'none' && needs('tableau.play', 'tableau.spaces = none'),
      ...ownPlayFaults(rules, ['suits', 'without', 'stock']),
    ];
  },
  install(draft) {
    installOwnPlay(draft, checkFold, listFolds);
    const { stock } = draft.piles;
    draft.cardsToGo = (position) =>
      (stock === NO_PILE ? 0 : position.height(stock)) + firstSpace(position) - 1;
  },
  gestures: () => ({ lifts: 'pile' }),
  facts: () => ({
    kind: 'accordion',
    goal: message('goal-one-pile'),
    play: { moves: [message('accordion-rule'), message('accordion-whole-piles')] },
    gist: { moves: message('accordion-gist') },
    gistSaysAll: true,
  }),
};

const REACHES = [1, 3];

function checkFold(position: Position, from: number, to: number, count: number): Check {
  if (!REACHES.includes(from - to)) return 'accordion-reach';
  if (count !== position.height(from)) return 'whole-pile-only';
  const moving = position.top(from);
  const staying = position.top(to);
  const matches = rankOf(moving) === rankOf(staying) || suitOf(moving) === suitOf(staying);
  return matches ? undefined : 'accordion-match';
}

function listFolds(position: Position, moves: MoveList): void {
  const end = firstSpace(position);
  for (let from = 1; from < end; from++) {
    const count = position.height(from);
    for (const reach of REACHES) {
      if (reach > from || checkFold(position, from, from - reach, count)) continue;
      moves.add(transferMove(from, from - reach, count));
    }
  }
}

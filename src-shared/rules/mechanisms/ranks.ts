import { isFaceDown, rankOf } from '../../cards/card';
import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import type { Position } from '../position';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';

const settings = (z: Zod) => ({ rules: { goal: z.enum(['ranks']) } });

/** Won when every pile in use holds the four cards of one rank. Such a pile is finished. */
export const ranks: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ goal }) => goal === 'ranks',
  faults: ({ tableau, foundations, discard }) => [
    tableau?.build?.ranks !== 'same' && needs('goal', 'tableau.build.ranks = same'),
    foundations && excludes('goal', 'foundations'),
    discard && excludes('goal', 'discard'),
  ],
  install(draft) {
    const { piles, pack, hooks } = draft;
    for (const pile of piles.tableau)
      hooks[pile].checkSource = bothChecks(hooks[pile].checkSource, checkUnfinished);
    draft.cardsToGo = (position) =>
      pack.length - 4 * piles.tableau.filter((pile) => isFourOfAKind(position, pile)).length;
  },
  facts: () => ({ goal: message('goal-ranks'), special: { goal: message('goal-ranks-finished') } }),
  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
  }),
};

const checkUnfinished = (position: Position, pile: number): Check =>
  isFourOfAKind(position, pile) ? 'finished-pile' : undefined;

function isFourOfAKind(position: Position, pile: number): boolean {
  if (position.height(pile) !== 4) return false;
  const rank = rankOf(position.top(pile));
  for (let index = 0; index < 3; index++) {
    const card = position.cardAt(pile, index);
    if (isFaceDown(card) || rankOf(card) !== rank) return false;
  }
  return true;
}

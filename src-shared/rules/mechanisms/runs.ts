import { isFaceDown, KING, rankOf } from '../../cards/card';
import { message } from '../../messages/message';
import { excludes, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { suitRule } from '../phrases/sequences';
import type { Position } from '../position';
import { MOVES_NO_CARD } from '../solving/assumptions';

const settings = (z: Zod) => ({ rules: { goal: z.enum(['runs']) } });

const RUN_LENGTH = 13;

/** Won when every card lies in a king-to-ace pile that obeys the building rule. */
export const runs: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ goal }) => goal === 'runs',
  faults: ({ tableau, foundations, discard }) => [
    tableau?.build?.ranks !== 'down' && needs('goal', 'tableau.build.ranks = down'),
    foundations && excludes('goal', 'foundations'),
    discard && excludes('goal', 'discard'),
  ],
  install(draft) {
    draft.runLink = draft.builds;
    draft.cardsToGo = (position) => draft.pack.length - cardsInRuns(position);
  },
  facts: ({ decks, tableau }) => ({
    goal: message('goal-runs', {
      piles: 4 * decks,
      suits: suitRule(tableau?.build?.suits ?? 'any'),
    }),
  }),
  solving: () => ({
    promises: [
      ...MOVES_NO_CARD,
      'likePlaces',
      'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'suitBlind',
    ],
  }),
};

/** The cards that run down, face up, from a king at the bottom of a pile. */
function cardsInRuns(position: Position): number {
  const { piles, builds } = position.ruleset;
  let total = 0;
  for (const pile of piles.tableau) {
    const height = Math.min(position.height(pile), RUN_LENGTH);
    for (let index = 0; index < height; index++) {
      const card = position.cardAt(pile, index);
      const isInOrder =
        index === 0 ? rankOf(card) === KING : builds.allows(position.cardAt(pile, index - 1), card);
      if (isFaceDown(card) || !isInOrder) break;
      total++;
    }
  }
  return total;
}

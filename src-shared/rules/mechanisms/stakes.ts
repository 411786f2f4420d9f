import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { needs } from '../faults';
import { cardsHome } from '../goal';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { byPosition } from '../scores/scorecard';
import { NO_PART_IN_PLAY } from '../solving/solving';
import type { Rules } from '../vocabulary';

const settings = (z: Zod) => ({
  rules: {
    /** Scored in money: pay `stake` for a deal, get `perCard` back for each card home. */
    stakes: z
      .strictObject({ stake: countUpTo(z, MOST.money), perCard: countUpTo(z, MOST.money) })
      .optional(),
  },
});

export const stakes: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.stakes !== undefined,
  faults: ({ foundations, discard }) => [
    !foundations && !discard && needs('stakes', 'foundations', 'discard'),
  ],
  install(draft) {
    const { stake, perCard } = draft.rules.stakes!;
    draft.score = byPosition((position) => cardsHome(position) * perCard - stake, 'money');
  },
  facts,
  solving: () => NO_PART_IN_PLAY,
};

function facts(rules: Rules): Facts {
  const { stake, perCard } = rules.stakes!;
  return {
    play: { score: [] },
    special: {
      score: message('stakes-rule', { stake, perCard, cards: Math.floor(stake / perCard) + 1 }),
    },
    details: { score: message('stakes-detail') },
    traits: { score: { is: message('stakes-trait'), otherwise: message('stakes-none-trait') } },
  };
}

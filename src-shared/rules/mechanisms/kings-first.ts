import { KING, rankOf, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { goesOnlyWith, needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Position } from '../position';
import { MOVES_NO_CARD } from '../solving/assumptions';

const settings = (z: Zod) => ({
  tableau: {
    /** Only a king fills a space, except while every king lies at the bottom of a pile. */
    kingsFirst: z.boolean().optional(),
  },
});

export const kingsFirst: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => Boolean(tableau?.kingsFirst),
  faults: ({ tableau }) => [
    tableau?.spaces !== 'any' && needs('tableau.kingsFirst', 'tableau.spaces = any'),
    tableau?.groups !== 'run' && needs('tableau.kingsFirst', 'tableau.groups = run'),
    // What lies face down is not for a refusal to tell.
    tableau?.piles.join('').includes('d') && {
      field: 'tableau.piles',
      problem: message('fault-face-down', { field: 'tableau.piles', other: 'tableau.kingsFirst' }),
    },
    goesOnlyWith(
      'tableau.kingsFirst',
      tableau,
      ['piles', 'build', 'groups', 'spaces', 'kingsFirst'],
      'tableau.',
    ),
  ],
  install({ piles, pack, hooks }) {
    const kings = pack.filter(isKing).length;
    const mayFill = (position: Position, card: Card) =>
      isKing(card) || kingsAtBottom(position) === kings;
    for (const pile of piles.tableau) {
      hooks[pile].checkTarget = bothChecks(hooks[pile].checkTarget, (position, from, to, count) =>
        position.height(to) > 0 || mayFill(position, position.fromTop(from, count))
          ? undefined
          : 'kings-first',
      );
      hooks[pile].wants = (position, _, card) => mayFill(position, card);
    }
  },
  facts: () => ({
    play: { spaces: message('kings-first-rule') },
    details: { spaces: message('kings-first-detail') },
    traits: { spaces: { is: message('kings-first-trait') } },
  }),
  solving: () => ({
    // A king that goes home no longer lies at the bottom of a pile.
    promises: [...MOVES_NO_CARD, 'likePlaces', 'suitBlind', 'drawsCommute', 'plainHomes'],
  }),
};

const isKing = (card: Card) => rankOf(card) === KING;

function kingsAtBottom(position: Position): number {
  let count = 0;
  for (const pile of position.ruleset.piles.tableau) {
    if (position.height(pile) > 0 && isKing(position.cardAt(pile, 0))) count++;
  }
  return count;
}

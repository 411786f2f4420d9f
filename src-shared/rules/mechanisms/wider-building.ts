import { NO_CARD, rankOf, suitOf, type Face } from '../../cards/card';
import { message } from '../../messages/message';
import { paragraph } from '../facts';
import { goesOnlyWith, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { hasHiddenCards } from '../phrases/piles';
import { Relation } from '../relation';
import { MOVES_NO_CARD } from '../solving/assumptions';

const settings = (z: Zod) => ({
  tableau: {
    /** A card also goes on any other of its rank, and cards of one rank move together. */
    alsoEqualRank: z.boolean().optional(),
    /** A card goes on any higher one, not only the next. Groups must still be unbroken. */
    skipsRanks: z.boolean().optional(),
  },
});

/** Lets a card go on more cards than `build` alone would. */
export const widerBuilding: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ tableau }) => Boolean(tableau?.alsoEqualRank || tableau?.skipsRanks),

  faults({ tableau, goal }) {
    const { alsoEqualRank, build, groups } = tableau!;
    const [own, group] = alsoEqualRank
      ? (['alsoEqualRank', 'run'] as const)
      : (['skipsRanks', 'suit-run'] as const);
    const field = `tableau.${own}`;
    return [
      build?.ranks !== 'down' && needs(field, 'tableau.build.ranks = down'),
      build?.suits !== 'suit' && needs(field, 'tableau.build.suits = suit'),
      groups !== group && needs(field, `tableau.groups = ${group}`),
      goal === 'runs' && needs(field, 'goal = suits'),
      goesOnlyWith(field, build, ['suits', 'ranks'], 'tableau.build.'),
      goesOnlyWith(
        field,
        tableau,
        ['piles', 'build', 'groups', 'spaces', 'refill', own],
        'tableau.',
      ),
    ];
  },

  install(draft) {
    const { rules, piles, hooks, builds } = draft;
    const { alsoEqualRank } = rules.tableau!;
    const alsoFits = alsoEqualRank ? isEqualRank : isLowerInSuit;
    draft.builds = new Relation(
      (under, over) => builds.allows(under, over) || alsoFits(under, over),
      (over) => builds.allows(NO_CARD, over),
    );
    if (alsoEqualRank) draft.links = [...draft.links, new Relation(isEqualRank)];
    for (const pile of piles.tableau) {
      const { checkTarget: check } = hooks[pile];
      hooks[pile].checkTarget = (position, from, to, count) => {
        const objection = check(position, from, to, count);
        if (objection !== 'misfit' || position.height(to) === 0) return objection;
        return alsoEqualRank ? 'not-next-or-equal' : 'not-lower';
      };
    }
  },

  facts({ tableau }) {
    const way = tableau!.alsoEqualRank ? 'equal-rank' : 'lower';
    const turnsUp = hasHiddenCards(tableau!.piles) && message('tableau-turns-up');
    return {
      play: {
        moves: message(`wider-${way}-rule`),
        groups: paragraph(message(`wider-${way}-groups`), turnsUp),
      },
      gist: { building: message(`wider-${way}-gist`) },
      traits: { build: { is: message(`wider-${way}-gist`) } },
    };
  },

  // Safety's short cuts for building in suit would not hold.
  solving: () => ({ promises: [...MOVES_NO_CARD, 'likePlaces', 'drawsCommute', 'plainHomes'] }),
};

const isEqualRank = (under: Face, over: Face) => rankOf(under) === rankOf(over);
const isLowerInSuit = (under: Face, over: Face) =>
  suitOf(under) === suitOf(over) && rankOf(over) < rankOf(under);

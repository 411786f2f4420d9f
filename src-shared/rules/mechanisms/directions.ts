import { isFaceDown, rankOf, RANKS, type Card } from '../../cards/card';
import { message } from '../../messages/message';
import { excludes, goesOnlyWith, needs } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import { foundationsTrait } from '../phrases/courses';
import { orderOf, ranksFrom, suitRule } from '../phrases/sequences';
import type { Position } from '../position';
import { follows, Relation } from '../relation';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import { faceUpCards, pileRange } from '../table-plan';
import type { Rules } from '../vocabulary';
import { setFaults } from './foundations';

const settings = (z: Zod) => ({
  foundations: {
    /** They may go down instead: the first card built on any of them decides for all. */
    reversible: z.boolean().optional(),
  },
  tableau: {
    /** Where piles are built either way, one that has begun must go on as it has. */
    keepsDirection: z.boolean().optional(),
  },
});

/** Piles whose direction is decided by the first card built on them. */
export const directions: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => isReversible(rules) || Boolean(rules.tableau?.keepsDirection),

  faults(rules) {
    const { tableau, takeBack, foundations: sets = [] } = rules;
    const field = 'tableau.keepsDirection';
    return [
      tableau?.keepsDirection &&
        tableau.build?.ranks !== 'either' &&
        needs(field, 'tableau.build.ranks = either'),
      tableau?.keepsDirection &&
        tableau.groups !== 'single' &&
        needs(field, 'tableau.groups = single'),
      ...setFaults(rules, (set, at) =>
        set.reversible
          ? [
              sets.length > 1 && excludes(`${at}.reversible`, 'foundations.1'),
              set.ranks !== 'up' && needs(`${at}.reversible`, `${at}.ranks = up`),
              !set.wrap && needs(`${at}.reversible`, `${at}.wrap`),
              set.base !== 'dealt' && needs(`${at}.reversible`, `${at}.base = dealt`),
              takeBack && excludes(`${at}.reversible`, 'takeBack'),
              goesOnlyWith(
                `${at}.reversible`,
                set,
                ['count', 'base', 'suits', 'ranks', 'wrap', 'dealt', 'reversible'],
                `${at}.`,
              ),
            ]
          : [],
      ),
    ];
  },

  install({ rules, piles, foundations, hooks, prompts }) {
    if (rules.tableau?.keepsDirection) {
      for (const pile of piles.tableau)
        hooks[pile].checkTarget = bothChecks(hooks[pile].checkTarget, checkPileDirection);
    }
    if (!isReversible(rules)) return;
    const foundation = foundations[piles.foundations[0]];
    const either = { ...foundation.set, ranks: 'either' } as const;
    const courses = [1, -1].map((step) =>
      RANKS.map((_, base) =>
        ranksFrom(base, { ...either, ranks: step > 0 ? 'up' : 'down' }, RANKS.length),
      ),
    );
    foundation.builds = new Relation(
      (under, over) => follows(either, under, over),
      () => true,
    );
    foundation.course = (position) => {
      const step = homeStep(position);
      return step === 0 ? undefined : courses[step > 0 ? 0 : 1][position.baseRank];
    };
    foundation.checkCard = bothChecks(foundation.checkCard, checkHomeDirection);
    prompts.push((position) =>
      homeStep(position) === 0 ? message('prompt-direction') : undefined,
    );
  },

  layout({ charts, looks }, { rules, piles }) {
    if (!rules.tableau?.keepsDirection) return;
    for (const pile of piles.tableau)
      looks[pile] = { spread: 'right', length: faceUpCards(6, true) };
    charts.push([
      [1, 5, 9, 13].map((first) => pileRange('t', first, first + 3)),
      ['f1', 'f2', 'f3', 'f4'],
    ]);
  },

  facts(rules) {
    const { tableau, foundations = [] } = rules;
    const order = tableau?.keepsDirection && orderOf(tableau.build!);
    const kind =
      isReversible(rules) &&
      message('foundations-kind-reversible', { suits: suitRule(foundations[0].suits) });
    return {
      details: { directions: kind && message('foundations-reversible-detail') },
      traits: {
        build: order && { is: message('building-keeps-direction-trait', { order }) },
        foundations: kind && foundationsTrait(rules, [kind]),
      },
    };
  },

  solving: (rules) => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
    disturbs: isReversible(rules) ? decidesDirection : undefined,
  }),
};

const isReversible = ({ foundations = [] }: Rules) => foundations.some((set) => set.reversible);

const rises = (under: Card, over: Card) => (rankOf(under) + 1) % RANKS.length === rankOf(over);

/** 1 where the foundations go up, -1 where they go down, and 0 until that is decided. */
function homeStep(position: Position): number {
  for (const pile of position.ruleset.piles.foundations) {
    if (position.height(pile) > 1)
      return rises(position.cardAt(pile, 0), position.cardAt(pile, 1)) ? 1 : -1;
  }
  return 0;
}

function checkHomeDirection(position: Position, to: number, card: Card): Check {
  if (position.height(to) === 0) return undefined;
  const step = homeStep(position);
  return step === 0 || rises(position.top(to), card) === step > 0 ? undefined : 'misfit';
}

const decidesDirection = (position: Position, from: number) =>
  rankOf(position.top(from)) !== position.baseRank && homeStep(position) === 0;

/** The card fits, so it turns back just if it is of the rank under the top one. */
function checkPileDirection(position: Position, from: number, to: number): Check {
  if (position.height(to) < 2) return undefined;
  const under = position.fromTop(to, 2);
  const hasBegun = !isFaceDown(under) && position.ruleset.builds.allows(under, position.top(to));
  return hasBegun && rankOf(under) === rankOf(position.top(from)) ? 'turns-back' : undefined;
}

import { NO_CARD, rankOf, RANKS, type Card } from '../../cards/card';
import { isRankName, rankNamed } from '../../cards/names';
import { message, type Message } from '../../messages/message';
import type { Facts } from '../facts';
import { atMost, excludes, goesOnlyWith, needs, type Fault, type Faults } from '../faults';
import type { Lister, TransferCheck } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { hasHiddenCards, pileFaces, pileSizes, withFaces } from '../phrases/piles';
import { pileDealsSchema, type PileDeal } from '../piles';
import type { Position } from '../position';
import { follows, Relation } from '../relation';
import type { Draft } from '../ruleset';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import type { Rules, Tableau } from '../vocabulary';

const settings = (z: Zod) => ({
  tableau: {
    /** With a shape, each entry is one place, in reading order. */
    piles: pileDealsSchema(z),
    /** What may start an empty pile. */
    spaces: z.enum(['any', 'none', 'below-base', ...RANKS]),
  },
});

export const tableau: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.tableau !== undefined,
  faults(rules) {
    const { piles, spaces, shape } = rules.tableau!;
    const base = rules.foundations?.[0].base;
    return [
      !shape && hiddenTop('tableau.piles', piles),
      spaces === 'below-base' &&
        base !== 'dealt' &&
        base !== 'chosen' &&
        needs('tableau.spaces', 'foundations.0.base = dealt', 'foundations.0.base = chosen'),
    ];
  },
  piles: (rules) => [{ role: 'tableau', dealt: rules.tableau!.piles, isSource: true }],
  install(draft) {
    const { build, spaces } = draft.rules.tableau!;
    draft.builds = new Relation(
      (under, over) => build !== undefined && follows(build, under, over),
      (over) => (isRankName(spaces) ? rankOf(over) === rankNamed(spaces) : spaces !== 'none'),
    );
    for (const pile of draft.piles.tableau) draft.hooks[pile].wants = fitsOn;
  },
  facts,
  solving: (rules) => ({
    promises: [
      ...MOVES_NO_CARD,
      ...INDIFFERENT,
      'plainHomes',
      'plainBuilds',
      rules.tableau?.spaces === 'K' && 'asInKlondike',
      rules.tableau?.spaces === 'any' && rules.tableau.piles.length === 4 && 'asInAcesUp',
      rules.tableau?.spaces === 'any' &&
        !rules.tableau.piles.some((pile) => pile.includes('ud')) &&
        'asInSpider',
    ],
  }),
};

export function fitsOn(position: Position, pile: number, card: Card): boolean {
  const { rules, builds } = position.ruleset;
  const top = position.top(pile);
  if (top === NO_CARD && rules.tableau?.spaces === 'below-base') {
    return (rankOf(card) + 1) % 13 === position.baseRank;
  }
  return builds.allows(top, card);
}

/** The first empty tableau pile, or the number of piles if none is empty. */
export function firstSpace(position: Position): number {
  const count = position.ruleset.piles.tableau.length;
  let pile = 0;
  while (pile < count && position.height(pile) > 0) pile++;
  return pile;
}

/** Nothing would ever turn such a card up. */
export function hiddenTop(field: string, piles: readonly PileDeal[]): Fault | undefined {
  if (!piles.some((pile) => pile.endsWith('d'))) return undefined;
  return { field, problem: message('fault-hidden-top', { field }) };
}

/** For a shape whose `count` places hold one card each, and so take none from a player or a deal. */
export function placeFaults({ tableau: own, stock, redeal }: Rules, count: number): Faults {
  const { piles, play, spaces, refill } = own!;
  return [
    piles.length !== count && {
      field: 'tableau.piles',
      problem: message('fault-places', { field: 'tableau.piles', count }),
    },
    piles.some(({ length }) => length > 1) && {
      field: 'tableau.piles',
      problem: message('fault-pile-too-long', { field: 'tableau.piles', most: 1 }),
    },
    goesOnlyWith(
      'tableau.shape',
      own,
      ['piles', 'shape', 'groups', 'spaces', 'play', 'refill', 'gapsSkipRanks', 'pairsWithCover'],
      'tableau.',
    ),
    !play && spaces !== 'none' && needs('tableau.shape', 'tableau.spaces = none'),
    !play && redeal && excludes('tableau.shape', 'redeal'),
    stock?.to === 'tableau' && excludes('tableau.shape', 'stock.to = tableau'),
    stock?.to === 'hand' && excludes('tableau.shape', 'stock.to = hand'),
    refill?.from.includes('right') && excludes('tableau.shape', 'tableau.refill.from = right'),
    (refill?.cards ?? 1) > 1 && atMost('tableau.refill.cards', 1),
  ];
}

/** A `play` of a game's own goes with nothing but what it names. */
export const ownPlayFaults = (
  rules: Rules,
  allowed: readonly (keyof Rules)[],
  own: readonly (keyof Tableau)[] = [],
): Faults => [
  goesOnlyWith('tableau.play', rules, ['decks', 'microsoftDeals', 'tableau', 'goal', ...allowed]),
  goesOnlyWith(
    'tableau.play',
    rules.tableau,
    ['piles', 'shape', 'groups', 'spaces', 'play', ...own],
    'tableau.',
  ),
  rules.tableau?.groups !== 'single' && needs('tableau.play', 'tableau.groups = single'),
];

/** Moves cards within the tableau, in place of building. `check` alone says what is legal. */
export function installOwnPlay(
  { piles, hooks, listers }: Draft,
  check: TransferCheck,
  list: Lister,
): void {
  for (const pile of piles.tableau) {
    hooks[pile].checkLift = undefined;
    hooks[pile].checkTarget = check;
  }
  listers.unshift(list);
}

function facts(rules: Rules): Facts[] {
  const { piles, shape, limit, build } = rules.tableau!;
  const isOpen = !rules.stock && !hasHiddenCards(piles) && !hasHiddenCards(rules.reserve?.piles);
  return [
    layoutFacts(pileSizes(piles), pileFaces(piles)),
    {
      special: {
        tableau:
          limit !== undefined && (limit > 1 || build) && message('tableau-limit', { cards: limit }),
      },
      details: {
        piles: !shape && message('tableau-piles-detail', { piles: piles.length }),
        faces: isOpen && message('tableau-open-detail'),
      },
      traits: {
        refill: { is: message('refill-none-trait'), isUsual: true },
        limit: limit
          ? { is: message('tableau-limit-trait', { cards: limit }) }
          : { is: message('tableau-no-limit-trait'), isUsual: true },
      },
    },
  ];
}

/** A mechanism that gives the tableau a shape says these again, in its own words. */
export const layoutFacts = (layout: Message, faces: Message | undefined): Facts => ({
  setUp: { tableau: message('tableau-set-up', { layout: withFaces(layout, faces) }) },
  traits: {
    layout: { is: layout, otherwise: message('tableau-none-trait') },
    faces: faces && { is: faces },
  },
});

/** Whether the tableau takes cards from elsewhere than the waste. */
export function isOpenToAll({ tableau }: Rules): boolean {
  if (!tableau || tableau.onlyFromWaste) return false;
  return tableau.build !== undefined || (tableau.spaces !== 'none' && !tableau.spacesFromWaste);
}

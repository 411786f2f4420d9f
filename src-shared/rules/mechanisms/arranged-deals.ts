import { KING, rankOf, type Face } from '../../cards/card';
import { shuffled } from '../../cards/shuffle';
import { message } from '../../messages/message';
import { dealNext, pickOut, type Dealer } from '../deal';
import { atMost, excludes, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { foundationCount, startersDealt } from '../phrases/courses';
import { NO_PART_IN_PLAY } from '../solving/solving';

const DEALINGS = [
  /** Kings sink to the bottom of their pile. */
  'kings-to-bottom',
  /** The aces and twos are the eight bottom cards. */
  'low-cards-buried',
  /** The first card dealt sets the base rank; the others of its rank start foundations. */
  'beak',
  /** No rank lies twice in one pile. */
  'distinct-ranks',
] as const;

const settings = (z: Zod) => ({ rules: { dealing: z.enum(DEALINGS).optional() } });

/** A failed deal is shuffled and tried again, which for longer piles could take very long. */
const MOST_DISTINCT_RANKS = 10;

/** Deals that put certain cards in certain places. Play is as it would be without them. */
export const arrangedDeals: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ dealing }) => DEALINGS.some((each) => each === dealing),
  faults(rules) {
    const { dealing, tableau, foundations: sets = [], decks } = rules;
    if (!tableau?.piles[0]) return [needs('dealing', 'tableau.piles.0')];
    const field = 'tableau.piles';
    const isLong = tableau.piles.some(({ length }) => length > MOST_DISTINCT_RANKS);
    const isPicky = dealing === 'beak' || dealing === 'distinct-ranks';
    return [
      isPicky && rules.without && excludes('dealing', 'without'),
      dealing === 'beak' &&
        sets[0]?.base !== 'dealt' &&
        needs('dealing', 'foundations.0.base = dealt'),
      dealing === 'beak' &&
        (sets[0]?.dealt ?? 0) >= 4 * decks &&
        atMost('foundations.0.dealt', 4 * decks - 1),
      dealing === 'distinct-ranks' &&
        isLong && {
          field,
          problem: message('fault-pile-too-long', { field, most: MOST_DISTINCT_RANKS }),
        },
      dealing === 'distinct-ranks' &&
        sets.some((set) => set.dealt) &&
        excludes('dealing', 'foundations.dealt'),
    ];
  },
  install({ rules, dealing }) {
    if (rules.dealing === 'beak') dealing.starters.unshift((dealer) => dealNext(dealer, 0));
    if (rules.dealing === 'low-cards-buried') dealing.arrange.push(lowCardsFirst);
    if (rules.dealing === 'distinct-ranks') dealing.tableau = dealDistinctRanks;
    if (rules.dealing === 'kings-to-bottom') dealing.finish.push(sinkKings);
  },
  layout(plan, { rules }) {
    if (rules.dealing === 'kings-to-bottom') plan.keepsColumns = true;
  },
  facts(rules) {
    const dealing = DEALINGS.find((each) => each === rules.dealing)!;
    const started = { foundations: foundationCount(rules), cards: startersDealt(rules) };
    return {
      setUp: {
        tableauDeal: message(`dealing-${dealing}`),
        foundations: dealing === 'beak' && message('foundations-beak', started),
      },
    };
  },
  solving: () => NO_PART_IN_PLAY,
};

function lowCardsFirst({ cards }: Dealer): void {
  cards.sort((a, b) => Number(rankOf(a) > 1) - Number(rankOf(b) > 1));
}

function sinkKings({ ruleset, deal }: Dealer): void {
  const isKing = (face: Face) => Number(rankOf(face) === KING);
  for (const pile of ruleset.piles.tableau) deal[pile].sort((a, b) => isKing(b) - isKing(a));
}

function dealDistinctRanks(dealer: Dealer): void {
  const { ruleset, deal, random } = dealer;
  const { tableau } = ruleset.piles;
  const fill = (pile: number) => {
    while (deal[pile].length < ruleset.patterns[pile].length) {
      const isNew = (face: Face) => deal[pile].every((dealt) => rankOf(dealt) !== rankOf(face));
      const face = pickOut(dealer, isNew);
      if (face === undefined) return false;
      deal[pile].push(face);
    }
    return true;
  };
  while (!tableau.every(fill)) {
    const pack = [...dealer.cards, ...tableau.flatMap((pile) => deal[pile].splice(0))];
    dealer.cards = shuffled(pack, random);
  }
}

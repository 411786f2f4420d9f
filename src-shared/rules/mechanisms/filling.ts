import { KING, rankOf, type Face } from '../../cards/card';
import { message } from '../../messages/message';
import type { Dealer } from '../deal';
import { needs, tooFewCards } from '../faults';
import { cardsHome } from '../goal';
import type { Mechanism, Zod } from '../mechanism';
import { foundationCount } from '../phrases/courses';
import { INDIFFERENT, MOVES_NO_CARD } from '../solving/assumptions';
import type { Rules } from '../vocabulary';
import { setFaults, sizeOf } from './foundations';
import { packOf } from './pack';

const settings = (z: Zod) => ({
  rules: {
    /** Every foundation is complete, whatever cards are left over. */
    goal: z.enum(['fill-homes']),
    /** A king that is met in the deal goes under the stock, and the next card takes its place. */
    dealing: z.enum(['kings-under-stock']).optional(),
  },
});

/** Games in which some cards never go home. */
export const filling: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ goal, dealing }) => goal === 'fill-homes' || dealing === 'kings-under-stock',

  faults(rules) {
    const { goal, dealing, foundations, stock } = rules;
    if (goal !== 'fill-homes') return [needs('dealing', 'goal = fill-homes')];
    if (!foundations) return [needs('goal', 'foundations')];
    const sinksKings = dealing === 'kings-under-stock';
    return [
      roomOf(rules) > packOf(rules).length && tooFewCards('foundations'),
      sinksKings && !stock && needs('dealing', 'stock'),
      ...setFaults(rules, ({ base, dealt }, at) => [
        sinksKings &&
          dealt !== undefined &&
          base !== 'each' &&
          needs('dealing', `${at}.base = each`),
      ]),
    ];
  },

  install(draft) {
    const { rules, dealing } = draft;
    const room = roomOf(rules);
    draft.cardsToGo = (position) => room - cardsHome(position);
    // The starters are then dealt from the same run of cards as the rest, with no second shuffle.
    if (rules.dealing === 'kings-under-stock')
      dealing.arrange.push(sinkKings, ...dealing.starters.splice(0));
  },

  facts: (rules) => ({
    goal: message('goal-fill-homes', { foundations: foundationCount(rules), cards: roomOf(rules) }),
    setUp: {
      tableauDeal: rules.dealing === 'kings-under-stock' && message('dealing-kings-under-stock'),
    },
    special: { goal: takesNoKings(rules) && message('goal-fill-homes-kings') },
  }),

  solving: () => ({
    promises: [...MOVES_NO_CARD, ...INDIFFERENT, 'plainHomes'],
  }),
};

const roomOf = ({ foundations = [] }: Rules) =>
  foundations.reduce((total, set) => total + set.count * sizeOf(set), 0);

const takesNoKings = ({ foundations = [], tableau, cells }: Rules) =>
  foundations.every(({ order }) => order && !order.includes('K')) &&
  tableau?.spaces === 'none' &&
  !tableau.build &&
  !cells;

function sinkKings({ ruleset, cards }: Dealer): void {
  const sunk: Face[] = [];
  for (let index = 0; index < Math.min(ruleset.dealing.count, cards.length);) {
    if (rankOf(cards[index]) === KING) sunk.push(...cards.splice(index, 1));
    else index++;
  }
  cards.push(...sunk);
}

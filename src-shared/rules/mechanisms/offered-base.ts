import { cardName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { paragraph } from '../facts';
import { excludes, goesOnlyWith, needs } from '../faults';
import type { Gate } from '../hooks';
import { countUpTo, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { fromOf, kindOf, STOCK_MOVE, toOf, TRANSFER } from '../move';
import { undealt } from '../piles';
import { addCounter, NO_RANK, type Position } from '../position';
import { dealCard, putUnderStock } from './stock';

const settings = (z: Zod) => ({
  stock: {
    /** It first offers up to this many cards, one by one, and the one taken fixes the base rank. */
    offers: countUpTo(z, MOST.draw).optional(),
  },
});

const OFFERS_LEFT = 'offers';

export const offeredBase: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.offers !== undefined,
  faults: ({ stock, tableau, foundations }) => [
    stock?.to !== 'tableau' && needs('stock.offers', 'stock.to = tableau'),
    goesOnlyWith('stock.offers', stock, ['to', 'draw', 'passes', 'offers'], 'stock.'),
    foundations?.[0].base !== 'chosen' && needs('stock.offers', 'foundations.0.base = chosen'),
    foundations?.[0].chosenFrom && excludes('stock.offers', 'foundations.0.chosenFrom'),
    tableau?.refill && excludes('stock.offers', 'tableau.refill'),
  ],
  piles: () => [{ role: 'waste', dealt: undealt(1), capacity: 1, isSource: true }],
  install(draft) {
    const use = draft.stockUse!;
    const { check, make } = use;
    addCounter(draft, OFFERS_LEFT, draft.rules.stock!.offers);
    use.check = (position) => {
      if (!isChoosing(position)) return check(position);
      return position.counter(OFFERS_LEFT) === 0 ? 'last-offer' : undefined;
    };
    use.make = (position) => (isChoosing(position) ? offer(position) : make(position));
    draft.hooks[draft.piles.waste].wants = isChoosing;
    draft.gates.push(OFFER_FIRST);
    // Before the general word on choosing a base.
    draft.prompts.unshift(promptOf);
  },
  layout({ looks }, { piles }) {
    looks[piles.waste] = { spread: 'squared', unmarked: true };
    // The card that is taken belongs to no row.
    looks[piles.stock].spare = 1;
  },
  facts: ({ stock }) => ({
    play: {
      choice: paragraph(
        message('offers-rule', { cards: stock!.offers! }),
        message('foundations-chosen-base'),
      ),
    },
    leavingLeads: true,
    details: { foundations: message('offers-detail') },
    traits: {
      offers: {
        is: message('offers-trait', { cards: stock!.offers! }),
        otherwise: message('offers-none-trait'),
      },
    },
  }),
  solving: () => ({
    promises: ['likePlaces', 'suitBlind', 'homeIsSafe', 'plainHomes', 'onlyBuilds', 'irreversible'],
    reasonForStock: (belief) => (isChoosing(belief) ? message('hint-offers-base') : undefined),
    reasonForMove: ([{ card }], belief) =>
      isChoosing(belief) ? message('hint-takes-base', { card: cardName(card) }) : undefined,
  }),
};

const isChoosing = (position: Position) => position.baseRank === NO_RANK;

function promptOf(position: Position): Message | undefined {
  if (!isChoosing(position)) return undefined;
  if (position.height(position.ruleset.piles.waste) === 0) return message('prompt-turn-offer');
  return message('prompt-offer', { count: position.counter(OFFERS_LEFT) });
}

function offer(position: Position): void {
  const { waste } = position.ruleset.piles;
  putUnderStock(position, position.takeAll(waste));
  dealCard(position, waste);
  position.setCounter(OFFERS_LEFT, position.counter(OFFERS_LEFT) - 1);
}

const OFFER_FIRST: Gate = {
  isShut: isChoosing,
  check({ ruleset: { piles } }, move) {
    const takesOffer =
      kindOf(move) === TRANSFER &&
      fromOf(move) === piles.waste &&
      piles.roles[toOf(move)] === 'foundation';
    return takesOffer || move === STOCK_MOVE ? undefined : 'offer-first';
  },
};

import { faceOf, turnedDown, UNSEEN, type Card } from '../../cards/card';
import { scramble, seededRandom, shuffled, type Random } from '../../cards/shuffle';
import { message } from '../../messages/message';
import { atMost, needs } from '../faults';
import { MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { STOCK_MOVE } from '../move';
import type { Position } from '../position';
import type { Shuffle, Solving } from '../solving/solving';
import type { Rules } from '../vocabulary';
import { hasPassLeft, putUnderStock, stockHasCards } from './stock';

const settings = (z: Zod) => ({
  stock: {
    /**
     * Without a waste, how the piles that it dealt to become the stock again. `gather-and-deal` picks
     * them up from the left, and deals in the same move.
     */
    recycle: z.enum(['gather', 'gather-from-left', 'gather-and-deal', 'shuffle']).optional(),
  },
});

export const gathering: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.recycle !== undefined,
  faults({ stock, tableau }) {
    const { to, passes, recycle } = stock!;
    const gathers = to === 'tableau' || to === 'reserve' || to === 'hand';
    return [
      !gathers &&
        needs('stock.recycle', 'stock.to = tableau', 'stock.to = reserve', 'stock.to = hand'),
      recycle === 'gather-and-deal' &&
        to !== 'tableau' &&
        needs('stock.recycle', 'stock.to = tableau'),
      to === 'hand' && !tableau && needs('stock.recycle', 'tableau'),
      // Each shuffle is seeded by the count of passes.
      recycle === 'shuffle' && passes === 'unlimited' && atMost('stock.passes', MOST.passes),
    ];
  },
  install({ rules, piles, stockUse }) {
    stockUse!.spent = rules.stock?.to === 'reserve' ? piles.reserve : piles.tableau;
    stockUse!.turnOver =
      rules.stock?.recycle === 'gather-and-deal' ? gatherAndDeal : gatherIntoStock;
  },
  facts({ stock }) {
    const { to, passes, recycle = 'gather' } = stock!;
    const piles = to === 'reserve' ? 'reserve' : 'tableau';
    return {
      play: { turnOver: passes !== 1 && message(`stock-${recycle}`, { piles }) },
      traits: {
        passes: recycle === 'shuffle' && { is: message('stock-shuffled-passes-trait', { passes }) },
      },
    };
  },
  solving,
};

function gatherIntoStock(position: Position): void {
  const { rules, piles, stockUse } = position.ruleset;
  const { spent } = stockUse!;
  const fromLeft = rules.stock?.recycle === 'gather-from-left';
  let cards = gatherFromRight(position, fromLeft ? spent.toReversed() : spent);
  if (rules.stock?.recycle === 'shuffle') {
    cards = reshuffle(position, cards).map((card) => card | UNSEEN);
  }
  for (const card of cards.reverse()) position.push(piles.stock, turnedDown(card));
}

function gatherAndDeal(position: Position): void {
  const { spent, deal } = position.ruleset.stockUse!;
  putUnderStock(
    position,
    spent.flatMap((pile) => position.takeAll(pile)),
  );
  deal(position);
}

/** Empties the piles: the last from bottom to top, then the one before it, and so on. */
export const gatherFromRight = (position: Position, piles: readonly number[]): Card[] =>
  piles.toReversed().flatMap((pile) => position.takeAll(pile));

/** Frozen, like the deal: a saved game replays its shuffles. Each one in a game has its own. */
export const nextShuffle = (position: Position): Random =>
  seededRandom(scramble(position.seed + position.pass * 256 + position.redeals));

/** The result depends on which cards there are, not on how they lay. */
export function reshuffle(position: Position, cards: Card[], random = nextShuffle(position)) {
  return shuffled(
    cards.toSorted((first, second) => faceOf(first) - faceOf(second) || first - second),
    random,
  );
}

function solving({ stock }: Rules): Solving {
  const { to, recycle } = stock!;
  const sparesTableau = to === 'reserve';
  return {
    promises: [
      'likePlaces',
      recycle !== 'shuffle' && 'suitBlind',
      'homeIsSafe',
      'plainHomes',
      sparesTableau && 'plainMoves',
      sparesTableau && 'onlyBuilds',
      'noReturns',
      'irreversible',
    ],
    ordersColumns: hasPassLeft,
    // Cards that are dealt by hand fall where the player likes, in whatever order they come.
    disturbs: recycle !== 'shuffle' && to !== 'hand' ? hasPassLeft : undefined,
    shuffle: recycle === 'shuffle' ? RESHUFFLE : undefined,
  };
}

const RESHUFFLE: Shuffle = {
  isMadeBy: (position, move) => move === STOCK_MOVE && !stockHasCards(position),
  isToCome: hasPassLeft,
  forgo(position) {
    position.pass = position.ruleset.passes - 1;
  },
};

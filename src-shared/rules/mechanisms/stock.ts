import { turnedDown, turnedUp, type Card } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import { chain, type Facts } from '../facts';
import { needs } from '../faults';
import { countOrUnlimited, countUpTo, limitOf, MOST } from '../limits';
import type { Mechanism, Zod } from '../mechanism';
import { STOCK, STOCK_MOVE, type MoveKind, type MoveList } from '../move';
import type { Check } from '../objection';
import { startersDealt } from '../phrases/courses';
import { cardsIn } from '../phrases/piles';
import { undealt } from '../piles';
import type { Position } from '../position';
import { INDIFFERENT } from '../solving/assumptions';
import { followUp } from '../transfer';
import type { Rules, Stock } from '../vocabulary';
import { packOf } from './pack';

const settings = (z: Zod) => ({
  stock: {
    /** Cards turned at a time, or dealt to each reserve pile; a list gives one value a pass. */
    draw: z.union([
      countUpTo(z, MOST.draw),
      z.array(countUpTo(z, MOST.draw)).min(2).max(MOST.passes).readonly(),
    ]),
    /** Trips through the stock, the first included. */
    passes: countOrUnlimited(z, MOST.passes),
  },
});

const STOCK_KIND: MoveKind = {
  code: STOCK,
  gesture: 'stock',
  pattern: /^s$/,
  read: () => STOCK_MOVE,
  spell: () => 's',
  check: checkStock,
  make: (position) => position.ruleset.stockUse?.make(position),
};

/** The cards that are not dealt. `stock.to` picks the mechanism that says where they go. */
export const stock: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.stock !== undefined,
  faults(rules) {
    const { to, draw, passes, recycle } = rules.stock!;
    return [
      draw !== 1 &&
        to !== 'waste' &&
        to !== 'reserve' &&
        needs('stock.draw', 'stock.to = waste', 'stock.to = reserve'),
      typeof draw !== 'number' && to !== 'waste' && needs('stock.draw', 'stock.to = waste'),
      passes !== 1 &&
        to !== 'waste' &&
        to !== 'circling' &&
        !recycle &&
        needs('stock.passes', 'stock.to = waste', 'stock.recycle'),
    ];
  },
  piles: () => [{ role: 'stock', dealt: undealt(1) }],
  moveKinds: [STOCK_KIND],
  install(draft) {
    const { rules, piles, dealing } = draft;
    draft.draws = [rules.stock!.draw].flat();
    draft.passes = limitOf(rules.stock!.passes);
    draft.stockUse = {
      check: checkNextCard,
      make: dealOrTurnOver,
      deal: () => {},
      spent: [],
      turnOver: () => {},
    };
    draft.hooks[piles.stock].checkSource = () => 'stock-card';
    draft.listers.push(listStockMove);
    dealing.hidden.push(piles.stock);
    dealing.sizes[piles.stock] = undefined;
    dealing.finish.push(({ deal, cards }) => (deal[piles.stock] = cards.toReversed()));
  },
  layout(plan) {
    plan.stockIsTurned = true;
  },
  facts,
  solving: () => ({
    promises: [
      ...INDIFFERENT,
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
      'plainBuilds',
      'asInKlondike',
      'asInAcesUp',
      'asInSpider',
    ],
  }),
};

export function checkStock(position: Position): Check {
  const { stockUse } = position.ruleset;
  return stockUse ? stockUse.check(position) : 'no-stock';
}

/** The stock's move, with all that follows from it. */
export function useStock(position: Position): void {
  position.ruleset.stockUse?.make(position);
  followUp(position);
}

function listStockMove(position: Position, moves: MoveList): void {
  if (!checkStock(position)) moves.add(STOCK_MOVE);
}

function checkNextCard(position: Position): Check {
  const { piles, passes, stockUse } = position.ruleset;
  if (position.height(piles.stock) > 0) return undefined;
  if (position.countIn(stockUse!.spent) === 0) return 'stock-used-up';
  return position.pass + 1 < passes ? undefined : 'no-passes-left';
}

function dealOrTurnOver(position: Position): void {
  const { piles, passes, draws, stockUse } = position.ruleset;
  if (position.height(piles.stock) > 0) return stockUse!.deal(position);
  // Passes that are all alike go uncounted, so that a full cycle returns to the same position.
  if (passes !== Infinity || position.pass + 1 < draws.length) position.pass++;
  stockUse!.turnOver(position);
}

/** Cards turned at a time in a given pass. */
export function drawSize(position: Position, pass = position.pass): number {
  const { draws } = position.ruleset;
  return draws[Math.min(pass, draws.length - 1)];
}

/** Does nothing once the stock is empty. */
export function dealCard(position: Position, to: number): void {
  const from = position.ruleset.piles.stock;
  if (position.height(from) > 0) position.push(to, turnedUp(position.pop(from)));
}

/** The first of them will come out first. */
export function putUnderStock(position: Position, cards: readonly Card[]): void {
  const pile = position.ruleset.piles.stock;
  for (const card of [...cards.toReversed().map(turnedDown), ...position.takeAll(pile)]) {
    position.push(pile, card);
  }
}

function facts(rules: Rules): Facts {
  const { to, draw, passes } = rules.stock!;
  const again =
    passes === 'unlimited'
      ? message('stock-again-unlimited')
      : message('stock-again', { passes, times: passes - 1 });
  return {
    setUp: { stock: stockSetUp(rules) },
    play: { passes: passes !== 1 && again },
    traits: {
      stock: { is: message(`stock-to-${to}-trait`), otherwise: message('stock-none-trait') },
      draw: to !== 'reserve' && {
        is: message('stock-draw-trait', { draw: drawName(draw) }),
        isUsual: draw === 1,
      },
      passes: { is: message('stock-passes', { passes }), isUsual: passes === 1 && to !== 'waste' },
      shown: {
        is: message(`stock-shown-${shownOf(rules)}-trait`),
        isUsual: shownOf(rules) === 'none',
      },
    },
  };
}

function shownOf({ stock }: Rules) {
  if (stock?.open) return 'all';
  return stock?.topPlayable ? 'top' : 'none';
}

/** "three", or for a draw that shrinks, "three, then two, then one". */
export const drawName = (draw: Stock['draw']): Message =>
  chain(
    'stock-draw-then',
    [draw].flat().map((cards) => message('stock-draw', { cards })),
  );

/** The cards that the deal leaves over, unless it replaces some that it sends home. */
export function stockSize(rules: Rules): number {
  const { tableau, reserve, cells } = rules;
  const dealt =
    cardsIn(tableau?.piles) + cardsIn(reserve?.piles) + (cells?.filled ?? 0) + startersDealt(rules);
  return packOf(rules).length - dealt;
}

function stockSetUp(rules: Rules): Message {
  const shown = shownOf(rules);
  if (rules.dealing === 'skim-aces') return message('stock-set-up-rest', { shown });
  const cards = stockSize(rules);
  return message(cards < packOf(rules).length ? 'stock-set-up' : 'stock-set-up-whole', {
    cards,
    shown,
  });
}

export const stockHasCards = (position: Position): boolean =>
  position.height(position.ruleset.piles.stock) > 0;

export const hasPassLeft = (position: Position): boolean =>
  position.pass + 1 < position.ruleset.passes;

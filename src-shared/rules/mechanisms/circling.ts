import { NO_CARD, rankOf } from '../../cards/card';
import { message } from '../../messages/message';
import type { Facts } from '../facts';
import { goesOnlyWith, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { STOCK_MOVE, transferMove, type Move } from '../move';
import { undealt } from '../piles';
import type { Position } from '../position';
import type { Solving, Trial } from '../solving/solving';
import { gatherFromRight } from './gathering';
import { dealCard, putUnderStock } from './stock';
import { firstSpace } from './tableau';

const settings = (z: Zod) => ({
  /** It fills any spaces; or else turns one card; or else takes the piles back and begins them anew. */
  stock: { to: z.enum(['circling']) },
  rules: { goal: z.enum(['clear-stock-and-waste']) },
});

/** Valentine: the cards go round and round through the stock, and keep the order that they are given. */
export const circling: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock, goal }) => stock?.to === 'circling' || goal === 'clear-stock-and-waste',
  faults(rules) {
    const { stock, tableau, goal } = rules;
    if (stock?.to !== 'circling') return [needs('goal', 'stock.to = circling')];
    const field = 'tableau.piles';
    return [
      goal !== 'clear-stock-and-waste' && needs('stock.to', 'goal = clear-stock-and-waste'),
      stock.passes !== 'unlimited' && needs('stock.to', 'stock.passes = unlimited'),
      !tableau?.build && needs('stock.to', 'tableau.build'),
      tableau?.piles.join('').includes('d') && {
        field,
        problem: message('fault-face-down', { field, other: 'stock.to' }),
      },
      goesOnlyWith('stock.to', rules, ['decks', 'suits', 'without', 'tableau', 'stock', 'goal']),
      goesOnlyWith('stock.to', tableau, ['piles', 'build', 'groups', 'spaces'], 'tableau.'),
    ];
  },
  piles: () => [{ role: 'waste', dealt: undealt(1), capacity: 1, isSource: true }],
  install(draft) {
    const { piles, hooks, stockUse } = draft;
    stockUse!.check = () => undefined;
    stockUse!.make = circle;
    hooks[piles.waste].wants = () => true;
    draft.runLink = draft.builds;
    draft.cardsToGo = (position) => position.height(piles.stock) + position.height(piles.waste);
  },
  gestures: () => ({ stock: 'deals' }),
  facts,
  solving,
};

function nextStep(position: Position) {
  const { tableau, waste } = position.ruleset.piles;
  if (firstSpace(position) < tableau.length) return 'fill';
  return position.height(waste) === 0 ? 'turn' : 'gather';
}

function circle(position: Position): void {
  const { tableau, waste } = position.ruleset.piles;
  const step = nextStep(position);
  if (step === 'turn') return dealCard(position, waste);
  if (step === 'gather') putUnderStock(position, gatherFromRight(position, tableau));
  for (const pile of tableau) {
    if (position.height(pile) > 0) continue;
    if (position.height(waste) > 0) position.transfer(waste, pile, 1);
    else dealCard(position, pile);
  }
}

function facts(): Facts {
  return {
    kind: 'circling',
    goal: message('goal-clear-stock-and-waste'),
    play: {
      stock: [message('circling-fills'), message('circling-turns'), message('circling-gathers')],
      passes: message('stock-again-unlimited'),
    },
    gist: { moves: message('circling-gist') },
    gistSaysAll: true,
  };
}

/** The cards that will not come out of the stock just after one that they can be built on. */
function breaks(position: Position): number {
  const { piles, builds } = position.ruleset;
  let count = position.height(piles.waste);
  for (const pile of piles.tableau) {
    const height = position.height(pile);
    if (height > 0) count++;
    for (let index = 1; index < height; index++) {
      if (!builds.allows(position.cardAt(pile, index - 1), position.cardAt(pile, index))) count++;
    }
  }
  for (let depth = position.height(piles.stock); depth > 0; depth--) {
    const card = position.fromTop(piles.stock, depth);
    if (depth === 1 || !builds.allows(position.fromTop(piles.stock, depth - 1), card)) count++;
  }
  return count;
}

/** A win takes a thousand moves or more, of which hardly any needs thought. */
const LONGEST_TRIAL = 3500;
/** After this many moves without a gain, the cards may be going round in the same way for ever... */
const STALE = 250;
/** ...so one build in this many is passed over. */
const WHIM = 40;

function tryToWin({ position, random, play }: Trial): void {
  let [fewest, gainedAt] = [Infinity, 0];
  for (let made = 0; made < LONGEST_TRIAL; made++) {
    const count = nextStep(position) === 'gather' ? breaks(position) : Infinity;
    if (count < fewest) [fewest, gainedAt] = [count, made];
    const passes = made - gainedAt > STALE && random(WHIM) === 0;
    if (passes) gainedAt = made - STALE / 2;
    if (!play((!passes && highestBuild(position)) || STOCK_MOVE)) return;
  }
}

/** The higher card goes first, or the lower would cover it. */
function highestBuild(position: Position): Move | undefined {
  const { piles, sources, builds } = position.ruleset;
  let [best, highest]: [Move | undefined, number] = [undefined, -1];
  for (const from of sources) {
    const card = position.top(from);
    if (card === NO_CARD || rankOf(card) <= highest) continue;
    const to = piles.tableau.find(
      (pile) => position.height(pile) > 0 && builds.allows(position.top(pile), card),
    );
    if (to !== undefined) [best, highest] = [transferMove(from, to), rankOf(card)];
  }
  return best;
}

function solving(): Solving {
  const cost = (position: Position, { gap }: { gap: number }) => breaks(position) * gap;
  return {
    promises: ['suitBlind'],
    style: 'circling',
    tryToWin,
    cost: { open: cost, fair: cost, isWhole: true, fairWeights: { stock: 0, waste: 0 } },
    reasonForStock: (belief) => message('hint-circles', { step: nextStep(belief) }),
  };
}

import { message } from '../../messages/message';
import { present } from '../facts';
import { needs } from '../faults';
import { cardsHome } from '../goal';
import { fromOf, kindOf, STOCK_MOVE, toOf, TRANSFER, type Move } from '../move';
import { hasHiddenCards } from '../phrases/piles';
import { NO_PILE } from '../piles';
import type { Position } from '../position';
import type { Rules } from '../vocabulary';
import { CLOCK } from './clock';
import { hiddenOnTableau } from './general';
import type { Scheme, Scorecard, Scoring } from './scorecard';

const HOME = 10;
const TAKE_BACK = 15;
const TURNED = 5;
const FROM_WASTE = 5;
const RECYCLE = { drawOne: { cost: 100, free: 0 }, drawMore: { cost: 20, free: 3 } };

interface Standard extends Scorecard {
  home: number;
  stock: number;
  recycles: number;
  /** The fewest so far, so that a card which a redeal puts back is not paid for again. */
  leastHidden: number;
  leastUndealt: number;
  /** What cards taken back had earned and the score could not repay. It is kept from the next home. */
  owed: number;
}

const heightOf = (position: Position, pile: number) =>
  pile === NO_PILE ? 0 : position.height(pile);

function countsOf(position: Position) {
  const { piles } = position.ruleset;
  const stock = heightOf(position, piles.stock);
  return {
    home: cardsHome(position),
    stock,
    hidden: hiddenOnTableau(position),
    undealt: stock + heightOf(position, piles.waste),
  };
}

const recycleRule = ({ stock }: Rules) => (stock?.draw === 1 ? RECYCLE.drawOne : RECYCLE.drawMore);

const isWasteToTableau = ({ ruleset: { piles } }: Position, move: Move) =>
  kindOf(move) === TRANSFER &&
  fromOf(move) === piles.waste &&
  piles.roles[toOf(move)] === 'tableau';

const SCORING: Scoring<Standard> = {
  kind: 'standard',
  open(opening) {
    const { home, stock, hidden, undealt } = countsOf(opening);
    return {
      score: 0,
      home,
      stock,
      recycles: 0,
      leastHidden: hidden,
      leastUndealt: undealt,
      owed: 0,
    };
  },
  after(before, position, move) {
    const { rules } = position.ruleset;
    const { home, stock, hidden, undealt } = countsOf(position);
    let { score, owed, recycles } = before;
    if (home < before.home) {
      owed += Math.max(0, (before.home - home) * HOME - score);
      score = Math.max(0, score - (before.home - home) * TAKE_BACK);
    } else {
      const earned = (home - before.home) * HOME;
      score += Math.max(0, earned - owed);
      owed = Math.max(0, owed - earned);
    }
    if (move === STOCK_MOVE && before.stock === 0 && rules.stock?.to === 'waste') {
      const { cost, free } = recycleRule(rules);
      if (++recycles > free) score = Math.max(0, score - cost);
    }
    if (undealt < before.leastUndealt && isWasteToTableau(position, move)) score += FROM_WASTE;
    score += Math.max(0, before.leastHidden - hidden) * TURNED;
    const leastHidden = Math.min(hidden, before.leastHidden);
    const leastUndealt = Math.min(undealt, before.leastUndealt);
    return { score, home, stock, recycles, leastHidden, leastUndealt, owed };
  },
};

/** Klondike's, as Windows has it. */
export const standard: Scheme = {
  faults: ({ foundations }) => [!foundations && needs('scoring', 'foundations')],
  scoring: () => SCORING,
  rule(rules) {
    const { tableau, stock, takeBack } = rules;
    const { cost, free } = recycleRule(rules);
    const hasWaste = stock?.to === 'waste' || stock?.to === 'hand';
    const paysToRecycle =
      stock?.to === 'waste' && (stock.passes === 'unlimited' || stock.passes > free + 1);
    const earnings = present(
      message('standard-home', { points: HOME }),
      hasWaste && message('standard-from-waste', { points: FROM_WASTE }),
      hasHiddenCards(tableau?.piles) && message('standard-turned', { points: TURNED }),
    );
    const costs = present(
      takeBack && message('standard-take-back', { points: TAKE_BACK }),
      paysToRecycle && message('standard-recycle', { points: cost, free }),
    );
    return [
      costs.length > 0
        ? message('standard-rule-with-costs', { earnings, costs })
        : message('standard-rule', { earnings }),
      message('standard-clock', CLOCK),
    ];
  },
};

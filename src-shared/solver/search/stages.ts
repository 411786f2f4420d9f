import { NO_PILE } from '../../rules/piles';
import type { Position } from '../../rules/position';

const MOST_STAGES = 400;

/**
 * How much of what cannot be had again a position has used: stock, passes and redeals. Positions
 * are only weighed against others of their stage, or the search would never dare to deal.
 */
export class Stages {
  private readonly position: Position;
  private readonly stock: number;
  private readonly cardsAtOnce: number;
  private readonly perPass: number;

  constructor(position: Position) {
    const { traits, piles, pack } = position.ruleset;
    const { dealsTo } = traits;
    const isSpent = traits.turnsStock && !traits.stockCycles && !traits.stockRegrows;
    this.position = position;
    this.stock = isSpent ? piles.stock : NO_PILE;
    this.cardsAtOnce = dealsTo === 'tableau' || dealsTo === 'reserve' ? piles[dealsTo].length : 1;
    this.perPass = isSpent ? Math.ceil(pack.length / this.cardsAtOnce) + 1 : 1;
  }

  current(): number {
    const { position, stock, perPass } = this;
    const left = stock === NO_PILE ? 0 : Math.ceil(position.height(stock) / this.cardsAtOnce);
    return Math.min(MOST_STAGES, (position.pass + position.redeals + 1) * perPass - 1 - left);
  }
}

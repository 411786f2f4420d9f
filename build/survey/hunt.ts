import { randomInt } from 'node:crypto';
import { MAX_DEAL } from '#shared/cards/shuffle';
import type { Game } from '#shared/games/game';
import { compile } from '#shared/rules/ruleset';
import { Budget } from '#shared/solver/budget';
import { BestFirstSearch } from '#shared/solver/search/best-first';
import { ALL_PRUNINGS } from '#shared/solver/search/prunings';
import { weightsFor } from '#shared/solver/evaluation/weights';
import { dealOf } from '../solver/solving';

const FIRST_NODES_A_DECK = 600;
const FEWEST_DEALS = 64;
const MOST_DEALS = 1024;
/** Each heat keeps one deal in so many, and gives it so many times the nodes. */
const THINNING = 4;

/**
 * Looks for any won deal, by giving more and more nodes to those that come nearest. That favours
 * easy deals, so what it finds is never counted in the game's share.
 */
export function huntWin(game: Game, secondsSpent: number) {
  const weights = weightsFor(compile(game.rules));
  const count = Math.min(MOST_DEALS, FEWEST_DEALS * (1 + secondsSpent));
  let deals = Array.from({ length: count }, () => randomInt(MAX_DEAL) + 1);
  for (let nodes = FIRST_NODES_A_DECK * game.rules.decks; deals.length > 0; nodes *= THINNING) {
    const open: { deal: number; toGo: number }[] = [];
    for (const deal of deals) {
      const search = new BestFirstSearch(dealOf(game, deal), weights, ALL_PRUNINGS, new Budget({}));
      const { verdict, moves } = search.advance(nodes);
      if (verdict === 'winnable') return { deal, moves };
      if (verdict === 'unknown') open.push({ deal, toGo: search.fewestToGo });
    }
    open.sort((one, other) => one.toGo - other.toGo);
    deals = open.slice(0, Math.floor(deals.length / THINNING)).map(({ deal }) => deal);
  }
  return undefined;
}

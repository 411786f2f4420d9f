import { isUnseen } from '#shared/cards/card';
import type { Game } from '#shared/games/game';
import { isWon } from '#shared/rules/goal';
import { STOCK_MOVE, type Move } from '#shared/rules/move';
import type { Position } from '#shared/rules/position';
import { shuffleIsToCome } from '#shared/rules/traits';
import { methodFor } from '#shared/solver/chance/method';
import type { Network } from '#shared/solver/chance/network';
import { Valuer } from '#shared/solver/chance/valuer';
import { costOf } from '#shared/solver/evaluation/evaluation';
import { countUnseen } from '#shared/solver/hints/belief';
import { History } from '#shared/solver/hints/history';
import { QUICK_LIMITS } from '#shared/solver/hints/limits';
import { prospectsOf } from '#shared/solver/hints/prospects';
import { makeSafeMoves } from '#shared/solver/hints/safe-moves';
import { withoutShuffles } from '#shared/solver/hints/win-finder';
import { solve } from '#shared/solver/solve';
import { dealOf } from './solving';

/** One game: the features of the position that each plan aimed at, and how it ended. */
export interface Episode {
  steps: number[][];
  won: boolean;
  /** How far it got, from 0 to 1. */
  progress: number;
}

const SOLVING_NODES = 8000;
const MOST_PLANS = 400;

const countHidden = (position: Position): number =>
  position.ruleset.piles.tableau.flatMap((pile) => position.cards(pile)).filter(isUnseen).length;

export function isPlayedByValue(game: Game): boolean {
  const start = dealOf(game, 1);
  if (countUnseen(start) === 0) return shuffleIsToCome(start);
  return methodFor(start.ruleset) === 'value';
}

/** Plays by a network until every card is known, and from there takes the solver's word. */
export function selfPlay(start: Position, network: Network, lookahead: number, attempt: number) {
  const history = new History(start, new Valuer(start.ruleset, network));
  const limits = { ...QUICK_LIMITS, lookahead, judged: Math.round(Math.sqrt(2 * lookahead)) };
  const costNow = () => costOf(history.now.belief, history.model);
  const [firstCost, firstHidden] = [costNow(), countHidden(start)];
  const steps: number[][] = [];
  const ended = (won: boolean): Episode => {
    const gained = Math.min(1, Math.max(0, 1 - costNow() / firstCost)) || 0;
    // Most lost games of Spider end at a higher cost than they began, but some turn up more cards.
    const shown = firstHidden > 0 ? (1 - countHidden(start) / firstHidden) ** 3 : gained ** 2;
    return { steps, won, progress: won ? 1 : Math.max(0, gained ** 2 + shown) / 2 };
  };
  let hasNews = true;
  while (!isWon(start) && steps.length < MOST_PLANS) {
    const request = { ...history.requestAt(history.now, limits), attempt, mayGoRound: true };
    const { belief } = request;
    if (hasNews && countUnseen(belief) === 0) {
      const { verdict } = solve(withoutShuffles(belief), {
        maxNodes: SOLVING_NODES,
        shorten: false,
      });
      if (verdict === 'winnable' || !shuffleIsToCome(belief)) return ended(verdict === 'winnable');
    }
    let line: Move[] = makeSafeMoves(belief.clone());
    if (belief.ruleset.traits.dominantMoves.some(({ find }) => find(belief) === STOCK_MOVE)) {
      line = [STOCK_MOVE];
    } else if (line.length === 0) {
      const [best] = prospectsOf(request);
      if (!best?.features) break;
      steps.push(best.features);
      line = best.line;
    }
    hasNews = line.some((move) => !isWon(start) && history.play(move));
  }
  return ended(isWon(start));
}

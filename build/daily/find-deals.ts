import { scramble, seededRandom } from '#shared/cards/shuffle';
import { LEVELS, type Level } from '#shared/daily/levels';
import type { Game } from '#shared/games/game';
import { numberedDeal, type Deal } from '#shared/rules/deal';
import type { Move } from '#shared/rules/move';
import { formatMove } from '#shared/rules/notation';
import { openingPosition } from '#shared/rules/opening';
import type { Position } from '#shared/rules/position';
import { compile, type Ruleset } from '#shared/rules/ruleset';
import { Budget } from '#shared/solver/budget';
import { playQuickly } from '#shared/solver/hints/quick-player';
import { shorten } from '#shared/solver/shorten';
import { solve } from '#shared/solver/solve';

const TRIES = 4;
/** By how many of its tries the quick player wins. A deal that it never wins is not used. */
const LEVEL_BY_WINS = [undefined, 'tough', 'moderate', 'moderate', 'gentle'] as const;

/** In positions and not in time, so that every machine finds the same deals. */
const GLANCE_NODES = 1000;
const SOLVER_NODES = 30_000;
const HIGHEST_DEAL = 1_000_000;

export interface FoundDeal {
  deal: number;
  line: string[];
}

/** Gives up as soon as the deal cannot turn out to be of a level that is wanted. */
function grade(ruleset: Ruleset, deal: Deal, isWanted: (level?: Level) => boolean) {
  const wins: Move[][] = [];
  for (let tried = 1; tried <= TRIES; tried++) {
    const { won, moves } = playQuickly(ruleset, deal, tried - 1);
    if (won) wins.push(moves);
    const possible = LEVEL_BY_WINS.slice(wins.length, wins.length + TRIES - tried + 1);
    if (!possible.some(isWanted)) return undefined;
  }
  return { level: LEVEL_BY_WINS[wins.length]!, wins };
}

const byLength = (one: Move[], other: Move[]) => one.length - other.length;

/** The solver's own line, or the quick player's best once the solver has shortened it. */
function shortestWin(position: Position, wins: Move[][]): Move[] {
  const { verdict, moves } = solve(position, { maxNodes: SOLVER_NODES });
  const [quickest] = wins.toSorted(byLength);
  if (verdict === 'winnable' && moves.length <= quickest.length) return moves;
  return shorten(position, quickest, new Budget({ maxNodes: SOLVER_NODES }));
}

/** As many deals of each level as are wanted, each with the shortest win that was found. */
export function findDeals(game: Game, wanted: Record<Level, number>): Record<Level, FoundDeal[]> {
  const ruleset = compile(game.rules);
  const seed = Buffer.from(game.id).reduce((sum, letter) => scramble(sum + letter), 0);
  const random = seededRandom(seed);
  const found: Record<Level, FoundDeal[]> = { gentle: [], moderate: [], tough: [] };
  const isWanted = (level?: Level) => level !== undefined && found[level].length < wanted[level];
  const seen = new Set<number>();
  while (LEVELS.some(isWanted)) {
    const deal = 1 + random(HIGHEST_DEAL);
    if (seen.has(deal)) continue;
    seen.add(deal);
    const cards = numberedDeal(ruleset, deal);
    const position = openingPosition(ruleset, cards);
    const glance = solve(position, { maxNodes: GLANCE_NODES, shorten: false });
    if (glance.verdict === 'unwinnable') continue;
    const graded = grade(ruleset, cards, isWanted);
    if (!graded) continue;
    const shortest = shortestWin(position, graded.wins);
    found[graded.level].push({
      deal,
      line: shortest.map((move) => formatMove(ruleset.piles, move)),
    });
  }
  return found;
}

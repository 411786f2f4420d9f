import type { Position } from '../../rules/position';
import type { Budget } from '../budget';
import { UNKNOWN, UNWINNABLE, type Finding } from '../solution';
import type { Board, Macro } from './board';
import { FixedCards } from './fixed-cards';
import { playMacro } from './real-moves';
import { Search, type Outcome } from './search';
import { shortenMacros } from './shorten';
import { easedRules, klondikeRulesOf } from './klondike-rules';

const SLICE = 1000;
/** The complete search runs this many slices for each that the restarts get. */
const PATIENCE = 4;
/** How much each restart in turn blurs the order of macros. */
const NOISES = [32, 96, 200];
/** Once memory has run out only a win can be found, and this many rounds are enough to try. */
const MOST_ROUNDS = 2 ** 16;
/** The eased game's search stops here, so that it needs only a few megabytes. */
const MOST_EASED_NODES = 600_000;

/**
 * Decides a position of the Klondike family, or gives undefined for other rules. Shortening goes
 * on while `polishing` lasts.
 */
export function solveKlondike(
  position: Position,
  budget: Budget,
  polishing?: Budget,
): Finding | undefined {
  const klondike = klondikeRulesOf(position.ruleset);
  if (!klondike) return undefined;
  const fixed = new FixedCards(klondike);
  const board = fixed.read(position);
  const found = findMacros(position, fixed, board, budget);
  if (!Array.isArray(found)) return found;
  const macros = polishing ? shortenMacros(fixed, board, found, polishing) : found;
  const table = position.clone();
  return {
    verdict: 'winnable',
    moves: macros.flatMap((macro) => playMacro(klondike, table, macro)),
  };
}

/**
 * A depth-first search can spend all its time under one early mistake, or on the many ways through
 * the stock of a game that is lost anyhow. So two helpers take turns with the complete search:
 * short ones that start again in other orders, and one of the same cards under eased rules.
 */
function findMacros(
  position: Position,
  fixed: FixedCards,
  board: Board,
  budget: Budget,
): Macro[] | Finding {
  const run = (search: Search): Outcome => {
    const before = search.nodes;
    const outcome = search.advance(SLICE);
    budget.nodes += search.nodes - before;
    return outcome;
  };
  const complete = new Search(fixed);
  complete.start(board, true);
  let restarts: Search | undefined;
  let eased: Search | undefined;
  for (let round = 1; !budget.isSpent(); round++) {
    if (!complete.isOutOfMemory) {
      const outcome = run(complete);
      if (outcome === 'won') return complete.line;
      if (outcome === 'exhausted') return UNWINNABLE;
    } else if (round > MOST_ROUNDS) break;

    if (round === 1) eased = easedSearch(position, fixed);
    if (eased) {
      const outcome = run(eased);
      if (outcome === 'exhausted') return UNWINNABLE;
      if (outcome === 'won' || eased.nodes > MOST_EASED_NODES) eased = undefined;
    }

    if (round % PATIENCE !== 0) continue;
    const turn = round / PATIENCE;
    restarts ??= new Search(fixed);
    restarts.start(board, turn % 2 === 0, NOISES[turn % NOISES.length], turn);
    if (run(restarts) === 'won') return restarts.line;
  }
  return UNKNOWN;
}

function easedSearch(position: Position, { klondike }: FixedCards): Search | undefined {
  if (klondike.stockIsReserve && !klondike.movesBySuit) return undefined;
  const fixed = new FixedCards(easedRules(klondike));
  const search = new Search(fixed);
  search.start(fixed.read(position), true);
  return search;
}

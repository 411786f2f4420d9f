import type { Position } from '../../rules/position';
import { Board } from '../klondike/board';
import { FixedCards } from '../klondike/fixed-cards';
import type { KlondikeRules } from '../klondike/klondike-rules';
import { Search } from '../klondike/search';
import type { Sampler } from './sampling';

/** A trial that needs more boards than this is lost, and one that wastes half as many is half won. */
const TRIAL_NODES = 300;
/** What dealing a guess costs, in boards. */
export const NODES_PER_GUESS = 25;

/**
 * The solver sees a guess whole, so a win counts for less the longer it took to find: one that
 * needs little backing up is one that a player in the dark could also make.
 */
export function trial(search: Search, board: Board): number {
  search.start(board, true);
  if (board.isWon) return 1;
  if (search.advance(TRIAL_NODES, true) !== 'won') return 0;
  return 1 / (1 + (2 * (search.nodes - search.depth)) / TRIAL_NODES);
}

/** Trials of whole positions, for moves that need be no macro. */
export class KlondikeTrials implements Sampler {
  nodes = 0;
  private readonly fixed: FixedCards;
  private readonly search: Search;
  private readonly board = new Board();

  constructor(klondike: KlondikeRules) {
    this.fixed = new FixedCards(klondike);
    this.search = new Search(this.fixed);
  }

  score(guess: Position): number {
    const score = trial(this.search, this.fixed.read(guess, this.board));
    this.nodes += this.search.nodes + NODES_PER_GUESS;
    return score;
  }
}

import { DeadEndSearch } from '../../play/dead-end';
import { isWon } from '../../rules/goal';
import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffleIsToCome, shuffles } from '../../rules/traits';
import { countUnseen, showsBlank } from '../hints/belief';
import { History } from '../hints/history';
import { limitsAt } from '../hints/limits';
import { recordsAt, type Request } from '../hints/request';
import { costOf } from '../evaluation/evaluation';
import { leadsTo, type Path } from '../path';
import { LOST, WON, type Estimate, type RatedMove } from './estimate';
import type { Rating, RatingOptions } from './estimate';
import { rateOpenMoves } from './open-rating';
import { Prover } from './prover';
import { rateScores } from './rate-scores';
import { scoreLines, type Wanted } from './scoring';

/** For a move after which the lookahead finds nothing of use, though it proves nothing. */
const FORLORN: Estimate = { chance: 0, noise: 0.25, isExact: false };

/**
 * Estimates a fair player's chance of winning one game, from the cards seen so far. The same calls
 * in the same order give the same answers on every machine. Asking in order of play is quickest.
 */
export class Estimator {
  private readonly start: Position;
  private readonly prover = new Prover();
  private history: History;

  constructor(start: Position) {
    this.start = start.clone();
    this.history = new History(start.clone());
  }

  /** The chance after each move that could follow `moves`, with the best play from there on. */
  rateMoves(moves: Path, options: RatingOptions = {}): Rating {
    const { include = [], count = 1, effort = 1, salt = 0, searches = true, shouldStop } = options;
    const wanted = { include, count, salt, shouldStop };
    const request = this.requestAfter(moves, effort);
    const { belief } = request;
    const { position } = this.history;
    if (isWon(position)) return { moves: [], belief };
    const estimate = () => estimateMoves(request, wanted);
    const rated =
      searches && countUnseen(belief) === 0
        ? rateOpenMoves({ prover: this.prover, position, path: moves, request, wanted, estimate })
        : estimate();
    const isKept = ({ move }: RatedMove, rank: number) => rank < count || include.includes(move);
    return { moves: rated.filter(isKept), belief };
  }

  /** The chance after the best move. */
  ratePosition(moves: Path, effort = 1): Estimate {
    const rating = this.rateMoves(moves, { effort });
    const [best] = rating.moves;
    if (best) return { chance: best.chance, noise: best.noise, isExact: best.isExact };
    if (isWon(rating.belief)) return WON;
    return isStuck(rating.belief, limitsAt(effort).deadEnd) ? LOST : FORLORN;
  }

  /** A chance is no plan: how the game came here bars no move. */
  requestAfter(moves: Path, effort: number): Request {
    if (!leadsTo(this.history.moves, moves)) this.history = new History(this.start.clone());
    const { history } = this;
    for (const move of moves.slice(history.moves.length)) history.play(move);
    const request = history.requestAt(history.now, limitsAt(effort));
    const records = recordsAt(request.belief, costOf(request.belief, request.model));
    return { ...request, records, wasAt: () => false, mayGoRound: true };
  }
}

function estimateMoves(request: Request, wanted: Wanted): RatedMove[] {
  const { belief, limits } = request;
  const rated = rateScores(belief, scoreLines(request, wanted));
  const unrated = wanted.include.filter((move) => !rated.some((each) => each.move === move));
  const forlorn = unrated.map((move) => ({
    ...FORLORN,
    move,
    line: [move],
    gapNoise: FORLORN.noise,
  }));
  const all = [...rated, ...forlorn].map((each) =>
    leavesStuck(belief, each.move, limits.deadEnd)
      ? { ...each, ...LOST, gapNoise: rated[0]?.noise ?? 0 }
      : each,
  );
  return all.sort((first, second) => second.chance - first.chance);
}

const isStuck = (belief: Position, nodes: number): boolean =>
  !shuffleIsToCome(belief) && new DeadEndSearch(belief).advance(nodes) === 'stuck';

function leavesStuck(belief: Position, move: Move, nodes: number): boolean {
  if (shuffles(belief, move)) return false;
  const after = belief.clone();
  makeMove(after, move);
  return !showsBlank(after) && isStuck(after, nodes);
}

import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { shuffleIsToCome } from '../../rules/traits';
import { cheapestLines } from '../hints/prospects';
import type { Request } from '../hints/request';
import { paceOf } from '../hints/win-finder';
import type { Path } from '../path';
import type { Finding } from '../solution';
import { LOST, WON, type Estimate, type RatedMove } from './estimate';
import { tidied, type Prover } from './prover';
import { firstOfEach } from './score';
import type { Wanted } from './scoring';

export interface OpenRating {
  prover: Prover;
  /** The real cards, all of which are known. */
  position: Position;
  path: Path;
  request: Request;
  wanted: Wanted;
  /** Rates the moves without a proof. */
  estimate: () => RatedMove[];
}

/** The hints search longer, and so still win some of the positions that a rating leaves open. */
const UNDECIDED: Estimate = { chance: 0.4, noise: 0.4, isExact: false };
/** A named move that may have thrown a win away is worth this much more search. */
const SUSPICION = 4;
const LINES_FOR_EACH_MOVE = 20;

/** Rates moves where every card is known: won, lost, or undecided within the effort. */
export function rateOpenMoves(rating: OpenRating): RatedMove[] {
  const { prover, position, path, request, wanted } = rating;
  const { include, count, shouldStop } = wanted;
  const effort = { maxNodes: request.limits.solving * paceOf(position.ruleset), shouldStop };
  const here = prover.decide(position, path, effort);
  // With a shuffle left, a move that cannot win outright still has a chance worth telling.
  let estimates: RatedMove[] | undefined;
  const estimated = () => (estimates ??= rating.estimate());
  const rate = (line: Move[], { verdict, moves }: Finding): RatedMove => {
    const [move] = line;
    if (verdict === 'winnable') return { ...WON, move, line: moves, gapNoise: 0 };
    if (verdict === 'unwinnable') return { ...LOST, move, line, gapNoise: 0 };
    const known = shuffleIsToCome(position) && estimated().find((each) => each.move === move);
    return known || { ...UNDECIDED, move, line, gapNoise: UNDECIDED.noise };
  };
  const isWinnable = here.verdict === 'winnable';
  const rateAfter = (line: Move[], maxNodes: number) =>
    rate(line, prover.decideAfter(position, path, line[0], { maxNodes, shouldStop }));

  const named = include.map((move) =>
    rateAfter([move], (effort.maxNodes * (isWinnable ? SUSPICION : 1)) / include.length),
  );
  const rated = [...named];
  if (isWinnable && (count > 1 || !named.some(({ chance }) => chance === 1))) {
    const line = tidied(position, here.moves, effort);
    rated.unshift({ ...WON, move: line[0], line, gapNoise: 0 });
  }
  if (isWinnable && count === 1) return ranked(rated);
  const lines =
    !isWinnable && shuffleIsToCome(position)
      ? estimated().map(({ line }) => line)
      : cheapestLines(request, count * LINES_FOR_EACH_MOVE);
  for (const line of firstOfEach(lines, ([move]) => move).slice(0, count)) {
    if (rated.some(({ move }) => move === line[0])) continue;
    rated.push(isWinnable ? rateAfter(line, effort.maxNodes / count) : rate(line, here));
  }
  return ranked(rated);
}

function ranked(rated: RatedMove[]): RatedMove[] {
  const moves = firstOfEach(rated, ({ move }) => move).sort((a, b) => b.chance - a.chance);
  return moves.map((each, rank) => {
    if (rank === 0) return { ...each, gapNoise: 0 };
    const isProofInvolved = each.isExact || moves[0].isExact;
    return isProofInvolved ? { ...each, gapNoise: Math.hypot(each.noise, moves[0].noise) } : each;
  });
}

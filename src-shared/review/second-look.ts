// Single moves, judged apart from any whole review.
import type { Move } from '../rules/move';
import { Judge } from './judge';
import { isOpen, isWonAt, positionAt, type Line } from './line';
import { decide, LAST_ROUND } from './proofs';

/** `found` is as good as the best, or nearly. `unsure` is for a position that no search decides. */
export type TryResult = 'found' | 'missed' | 'unsure';

/** A try passes if it gives away less than this share of what the mistake did. */
const FORGIVEN = 1 / 3;

/** Judges the moves from `at` on, which the player tried in place of a mistake that had `cost`. */
export function judgeTry(line: Line, at: number, better: Move, cost: number): TryResult {
  const isShown = line.moves[at] === better && line.moves.length === at + 1;
  if (isShown || isWonAt(line)) return 'found';
  if (isOpen(positionAt(line, at))) {
    const { verdict } = decide(line, line.moves.length, LAST_ROUND.close);
    return ({ winnable: 'found', unwinnable: 'missed', unknown: 'unsure' } as const)[verdict];
  }
  const judge = new Judge(line);
  let drop = judge.costBeside(at, better);
  // A run that is carried card by card is several moves.
  for (let step = at + 1; step < line.moves.length; step++) {
    const { chance, bestChance } = judge.move(step);
    drop += bestChance - chance;
  }
  return drop < FORGIVEN * cost ? 'found' : 'missed';
}

export interface Blame {
  isFairGuess: boolean;
  /** What the cards seen by then spoke for, where some were still hidden. */
  better?: Move;
}

/** Of a line's last move, which is known to lose: could the player have seen that it was wrong? */
export function blameOf(line: Line): Blame {
  const at = line.moves.length - 1;
  if (isOpen(positionAt(line, at))) return { isFairGuess: false };
  const { fault } = new Judge(line).move(at);
  return { isFairGuess: !fault, better: fault?.better[0] };
}

import { isWon } from '../rules/goal';
import { legalMoves } from '../rules/legal-moves';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { isSafe } from '../rules/safety';
import type { Estimate, RatingOptions } from '../solver/chance/estimate';
import { Estimator } from '../solver/chance/estimator';
import { Hinter } from '../solver/hints/hinter';
import { positionAt, type Line } from './line';
import type { Mark } from './review';

/** Of one move, for a player who knows only what had been seen before it. */
export interface Judgement {
  chance: number;
  bestChance: number;
  /** The standard error of `bestChance`. */
  noise: number;
  /** Null where no move was clearly better. Both chances are then the position's. */
  fault: { mark: Mark; better: Move[]; isProven: boolean } | null;
}

/** Every move gets a glance, and only one that looks bad gets a study. */
const GLANCE = { effort: 0.6 };
/** On fresh guesses, or the fluke that drew attention to a move would also convict it. */
export const STUDY = { effort: 4, salt: 1 };

const MISTAKE = 0.1;
const BLUNDER = 0.25;
/** Where wins are rare, it is a mistake to give up most of a chance as small as this. */
const SLIM_MISTAKE = 0.05;
/** In standard errors. A game has a hundred moves, so two would mark some by chance alone. */
const CLEAR = 3;

function markFor(bestChance: number, drop: number): Mark | null {
  if (drop >= BLUNDER) return 'blunder';
  return drop >= MISTAKE || (drop >= SLIM_MISTAKE && drop >= bestChance / 2) ? 'mistake' : null;
}

export const faultless = ({ chance, noise }: Pick<Estimate, 'chance' | 'noise'>): Judgement => ({
  chance,
  bestChance: chance,
  noise,
  fault: null,
});

/** Whether there was anything to decide. */
export const isChoice = (position: Position, move: Move): boolean =>
  !isSafe(position, move) && legalMoves(position).length > 1;

/** Judges the moves of one game by the estimate. It is quickest when asked in the order of play. */
export class Judge {
  private readonly estimator: Estimator;
  private readonly hinter = new Hinter();

  constructor(private readonly line: Line) {
    this.estimator = new Estimator(positionAt(line, 0));
  }

  move(at: number): Judgement {
    const move = this.line.moves[at];
    if (!isChoice(positionAt(this.line, at), move)) return this.position(at);
    const glance = this.compare(at, GLANCE);
    const looksBad = markFor(glance.best.chance, glance.drop + glance.made.gapNoise) !== null;
    if (!looksBad || glance.drop <= glance.made.gapNoise) return faultless(glance.best);

    const { best, made, drop } = this.compare(at, STUDY, glance.best.move);
    const mark = drop > CLEAR * made.gapNoise ? markFor(best.chance, drop) : null;
    const isProven = best.isExact && made.isExact;
    // Where two estimates disagree, the player is not blamed for siding with the hint.
    if (!mark || (!isProven && this.isHint(at))) return faultless(best);
    const fault = { mark, better: best.line, isProven };
    return { chance: made.chance, bestChance: best.chance, noise: best.noise, fault };
  }

  /** After the first `count` moves. */
  position(count: number): Judgement {
    if (isWon(positionAt(this.line, count))) return faultless({ chance: 1, noise: 0 });
    return faultless(this.estimator.ratePosition(this.line.moves.slice(0, count), GLANCE.effort));
  }

  /** The move made beside the best that is found, which is at least as good as any `rivals`. */
  compare(at: number, look: RatingOptions, ...rivals: Move[]) {
    const { moves } = this.line;
    const include = [...new Set([moves[at], ...rivals])];
    const rated = this.estimator.rateMoves(moves.slice(0, at), { ...look, include }).moves;
    const [best, made] = [rated[0], rated.find(({ move }) => move === moves[at])!];
    return { best, made, drop: best.chance - made.chance };
  }

  private isHint(at: number): boolean {
    const { ruleset, deal, moves } = this.line;
    return this.hinter.hint(ruleset, deal, moves.slice(0, at))?.move === moves[at];
  }
}

import { isWon } from '../rules/goal';
import { legalMoves } from '../rules/legal-moves';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { isSafe } from '../rules/safety';
import type { Estimate } from '../solver/chance/estimate';
import { Estimator } from '../solver/chance/estimator';
import { countUnseen } from '../solver/hints/belief';
import { Hinter } from '../solver/hints/hinter';
import { bringsNews, positionAt, type Line } from './line';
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

/**
 * Every move gets a glance, and only one that looks bad gets a study. That is on fresh guesses, or
 * the fluke that drew attention to a move would also convict it.
 */
const LOOKS = { glance: { effort: 0.6 }, study: { effort: 4, salt: 1 } };
/** With every card seen the effort goes into a search, and the review's own has already failed. */
const SEEING_SHARE = 0.25;

type Look = keyof typeof LOOKS;

function optionsFor(look: Look, position: Position) {
  const options = LOOKS[look];
  return countUnseen(position) > 0
    ? options
    : { ...options, effort: options.effort * SEEING_SHARE };
}

const MISTAKE = 0.1;
const BLUNDER = 0.25;
/** Where wins are rare, it is a mistake to give up this little, if that is this share of the chance. */
const SLIM = { drop: 0.02, share: 0.4 };
/** In standard errors. */
const CLEAR = 2;

function markFor(bestChance: number, drop: number): Mark | null {
  if (drop >= BLUNDER) return 'blunder';
  return drop >= MISTAKE || (drop >= SLIM.drop && drop >= SLIM.share * bestChance)
    ? 'mistake'
    : null;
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
    if (!isChoice(positionAt(this.line, at), this.line.moves[at])) return this.position(at);
    const glance = this.compare(at, 'glance');
    const { gapNoise } = glance.made;
    const looksBad = glance.drop > gapNoise && markFor(glance.best.chance, glance.drop + gapNoise);
    if (!looksBad) return faultless(glance.best);

    const { best, made } = this.compare(at, 'study', glance.best.move);
    const chance = this.chanceOf(at, made);
    const drop = best.chance - chance;
    const mark = drop > CLEAR * made.gapNoise ? markFor(best.chance, drop) : null;
    const isProven = best.isExact && made.isExact;
    // Where two estimates disagree, the player is not blamed for siding with the hint.
    if (!mark || (!isProven && this.isHint(at))) return faultless(best);
    const fault = { mark, better: best.line, isProven };
    return { chance, bestChance: best.chance, noise: best.noise, fault };
  }

  /** After the first `count` moves. */
  position(count: number): Judgement {
    const position = positionAt(this.line, count);
    if (isWon(position)) return faultless({ chance: 1, noise: 0 });
    const moves = this.line.moves.slice(0, count);
    return faultless(this.estimator.ratePosition(moves, optionsFor('glance', position).effort));
  }

  /**
   * A move that shows nothing new leads to a position that the player could foresee. A fresh look
   * from there may find a way on that the rating missed, and then the move gets the credit.
   */
  chanceOf(at: number, made: Estimate): number {
    const { moves } = this.line;
    if (made.isExact || bringsNews(positionAt(this.line, at), moves[at])) return made.chance;
    return Math.max(made.chance, this.position(at + 1).chance);
  }

  /** The move made beside the best that is found, which is at least as good as any `rivals`. */
  compare(at: number, look: Look, ...rivals: Move[]) {
    const { moves } = this.line;
    const include = [...new Set([moves[at], ...rivals])];
    const options = { ...optionsFor(look, positionAt(this.line, at)), include };
    const rated = this.estimator.rateMoves(moves.slice(0, at), options).moves;
    const [best, made] = [rated[0], rated.find(({ move }) => move === moves[at])!];
    return { best, made, drop: best.chance - made.chance };
  }

  private isHint(at: number): boolean {
    const { ruleset, deal, moves } = this.line;
    return this.hinter.hint(ruleset, deal, moves.slice(0, at))?.move === moves[at];
  }
}

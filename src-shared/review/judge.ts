import { legalMoves } from '../rules/legal-moves';
import { makeMove } from '../rules/make-move';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { isSafe } from '../rules/safety';
import { WON, type Estimate, type RatedMove } from '../solver/chance/estimate';
import { Estimator } from '../solver/chance/estimator';
import { countUnseen } from '../solver/hints/belief';
import { paceOf } from '../solver/hints/win-finder';
import { Ceiling } from './ceiling';
import { GoalEstimator } from './goals/goal-estimator';
import { faultless, markFor, type Judgement } from './judgement';
import { bringsNews, isWonAt, positionAt, type Line } from './line';

/**
 * A skim only says which moves to judge first. Every move gets a glance, and one that looks bad a
 * study. That is on fresh guesses, or the fluke that drew attention to a move would also convict it.
 */
const LOOKS = {
  skim: { effort: 0.05, salt: 0, guesses: 0, nodes: 0 },
  glance: { effort: 0.5, salt: 0, guesses: 12, nodes: 1500 },
  study: { effort: 3, salt: 1, guesses: 30, nodes: 2500 },
};
type Look = keyof typeof LOOKS;

/** With every card seen and a shuffle to come, much of the effort goes into a search that seldom wins. */
const SEEING_SHARE = 0.25;
/** In standard errors. */
const CLEAR = 2;
const MOVES_TO_A_PROOF = 8;

interface Comparison {
  best: RatedMove;
  made: RatedMove;
}

/** Whether there was anything to decide. */
export const isChoice = (position: Position, move: Move): boolean =>
  !isSafe(position, move) && legalMoves(position).length > 1;

/** Judges the moves of one game by the estimate. It is quickest when asked in the order of play. */
export class Judge {
  private readonly estimator: Pick<Estimator, 'rateMoves' | 'ratePosition'>;
  private readonly deaths = new Map<number, Estimate | undefined>();

  constructor(private readonly line: Line) {
    this.estimator = line.goal ? new GoalEstimator(line) : new Estimator(positionAt(line, 0));
  }

  move(at: number): Judgement {
    if (!this.isChoice(at) || this.ifDead(at)) return this.position(at);
    const glance = this.compare(at, 'glance');
    const looksBad = (chance: number) => {
      const [drop, noise] = [glance.best.chance - chance, glance.made.gapNoise];
      return drop > noise && markFor(glance.best.chance, drop + noise / 2) !== null;
    };
    if (!looksBad(glance.made.chance)) return faultless(glance.best);
    const foreseen = this.foreseen(at, glance.made);
    if (!looksBad(foreseen)) return faultless(glance.best);

    const { best, made } = this.compare(at, 'study', glance.best.move);
    const chance = Math.max(made.chance, foreseen);
    const drop = best.chance - chance;
    const mark = drop > CLEAR * made.gapNoise ? markFor(best.chance, drop) : null;
    if (!mark) return faultless(best);
    const fault = { mark, better: best.line, isProven: best.isExact && made.isExact };
    return { chance, bestChance: best.chance, noise: best.noise, fault };
  }

  /** After the first `count` moves. */
  position(count: number): Judgement {
    const { line } = this;
    if (isWonAt(line, count)) return faultless(WON);
    const dead = this.ifDead(count);
    // The last position is worth the estimator's proof of a dead end.
    if (dead && count < line.moves.length) return faultless(dead);
    const effort = this.effortFor('glance', count);
    const estimate = this.estimator.ratePosition(line.moves.slice(0, count), effort);
    return faultless(new Ceiling(line, count, LOOKS.glance).cap(estimate, []));
  }

  /** Of a position with every card known, on which the solver has failed. */
  undecided(count: number): Judgement {
    const options = { effort: this.effortFor('glance', count), searches: false };
    const [best] = this.estimator.rateMoves(this.line.moves.slice(0, count), options).moves;
    return {
      ...faultless(best ?? { chance: 0, noise: 0 }),
      isUndecided: true,
      likeliest: best?.move,
    };
  }

  /** Roughly what a move gave away, in a few milliseconds. */
  suspicion(at: number): number {
    if (!this.isChoice(at)) return 0;
    const { best, made } = this.rate(at, 'skim', []);
    return best.chance - made.chance - made.gapNoise;
  }

  /** What a move gives away beside `rival` or any better, however little that is. */
  costBeside(at: number, rival: Move): number {
    const { best, made } = this.compare(at, 'study', rival);
    return best.chance - Math.max(made.chance, this.foreseen(at, made));
  }

  /**
   * A move that shows nothing new leads to a position that the player could foresee. A fresh look
   * from there may find a way on that the rating missed, and then the move gets the credit.
   */
  private foreseen(at: number, made: Estimate): number {
    const isBlind = made.isExact || bringsNews(positionAt(this.line, at), this.line.moves[at]);
    return isBlind ? 0 : this.position(at + 1).chance;
  }

  /**
   * A game that is lost whatever is hidden stays so until a card is shown. Proving that is slow, so
   * one proof serves a few moves.
   */
  private ifDead(at: number): Estimate | undefined {
    const { line, deaths } = this;
    let since = at - (at % MOVES_TO_A_PROOF);
    const position = positionAt(line, since);
    for (let step = since; step < at; step++) {
      if (bringsNews(position, line.moves[step])) since = step + 1;
      makeMove(position, line.moves[step]);
    }
    if (!deaths.has(since)) deaths.set(since, new Ceiling(line, since, LOOKS.glance).ifDead());
    return deaths.get(since);
  }

  /** The move made beside the best that is found, which is at least as good as any `rivals`. */
  private compare(at: number, look: Look, ...rivals: Move[]): Comparison {
    const rated = this.rate(at, look, rivals);
    const ceiling = new Ceiling(this.line, at, LOOKS[look]);
    const made = ceiling.cap(rated.made, [rated.made.move]);
    if (made === rated.made) return rated;
    const other = ceiling.cap(rated.best, []);
    const isPressed = look === 'study' && other.chance > made.chance;
    const best = isPressed ? ceiling.bestShown(other, made.move) : other;
    if (best.chance <= made.chance || (isPressed && best.move === made.move)) {
      return { best: made, made };
    }
    return { best, made: { ...made, gapNoise: Math.hypot(best.noise, made.noise) } };
  }

  private rate(at: number, look: Look, rivals: Move[]): Comparison {
    const { moves } = this.line;
    const include = [...new Set([moves[at], ...rivals])];
    const options = { effort: this.effortFor(look, at), salt: LOOKS[look].salt, include };
    const rated = this.estimator.rateMoves(moves.slice(0, at), options).moves;
    return { best: rated[0], made: rated.find(({ move }) => move === moves[at])! };
  }

  /** A game of many piles is slower by the node, and gets fewer. */
  private effortFor(look: Look, at: number): number {
    const { line } = this;
    const isSeeing = countUnseen(positionAt(line, at)) === 0;
    return LOOKS[look].effort * paceOf(line.ruleset) * (isSeeing ? SEEING_SHARE : 1);
  }

  private isChoice(at: number): boolean {
    return isChoice(positionAt(this.line, at), this.line.moves[at]);
  }
}

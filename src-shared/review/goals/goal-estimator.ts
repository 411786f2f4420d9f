import { legalMoves } from '../../rules/legal-moves';
import type { Move } from '../../rules/move';
import { LOST, WON } from '../../solver/chance/estimate';
import type { Estimate, RatedMove, Rating, RatingOptions } from '../../solver/chance/estimate';
import { meanOf } from '../../solver/chance/score';
import { countUnseen, untilNews } from '../../solver/hints/belief';
import type { Path } from '../../solver/path';
import { isWonAt, type Line } from '../line';
import { guessesUpTo, Trials } from '../trials';

/** Few enough that a way which is found is one that a person could find. */
const TRIAL_NODES = 250;
const GUESSES_AN_EFFORT = 32;
const FEWEST_GUESSES = 4;
/** What so short a search may get wrong, however many guesses it makes. */
const DOUBT = 0.08;
/** Only a proof gives 0 or 1. */
const NEVER_CERTAIN = 0.01;

/** The chance of meeting a line's goal: how often a brief search does, over guesses at the unseen cards. */
export class GoalEstimator {
  constructor(private readonly line: Line) {}

  /** Rates the named moves, and the one with which the search most often does better. */
  rateMoves(moves: Path, { include = [], effort = 1, salt = 0 }: RatingOptions = {}): Rating {
    const trials = new Trials({ ...this.line, moves }, moves.length, salt);
    const { belief } = trials;
    const count = Math.max(FEWEST_GUESSES, Math.round(GUESSES_AN_EFFORT * effort));
    const guesses = guessesUpTo(countUnseen(belief) > 0 ? count : 1);
    const tried = (move: Move) => {
      const found = guesses.map((guess) => trials.run(guess, [move], TRIAL_NODES));
      const met = found.map(({ verdict }) => Number(verdict === 'winnable'));
      return { move, met, way: found[met.indexOf(1)]?.moves ?? [move], ...meanOf(met) };
    };
    const field = include.map(tried);
    const unmet = guesses.filter((guess) => field.every(({ met }) => !met[guess]));
    const rival = trials.favourite(unmet, TRIAL_NODES) ?? include.at(0) ?? legalMoves(belief).at(0);
    if (rival !== undefined && !include.includes(rival)) field.push(tried(rival));

    field.sort((one, other) => other.mean - one.mean);
    const rated = field.map(({ move, way, mean, errors }, rank): RatedMove => {
      const gaps = errors.map((error, guess) => error - field[0].errors[guess]);
      return {
        move,
        line: untilNews(belief, way),
        chance: NEVER_CERTAIN + mean * (1 - 2 * NEVER_CERTAIN),
        noise: Math.hypot(DOUBT, ...errors),
        gapNoise: rank === 0 ? 0 : Math.hypot(DOUBT, ...gaps),
        isExact: false,
      };
    });
    return { moves: rated, belief };
  }

  ratePosition(moves: Path, effort = 1): Estimate {
    if (isWonAt({ ...this.line, moves })) return WON;
    return this.rateMoves(moves, { effort }).moves.at(0) ?? LOST;
  }
}

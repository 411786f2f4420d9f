// An estimate can miss that a game is already lost, whatever the unseen cards are. No player wins
// more often than the solver would, so its results on guesses at those cards cap the chance.
import type { Move } from '../rules/move';
import { shuffleIsToCome } from '../rules/traits';
import { darknessOf } from '../solver/chance/curve';
import type { Estimate, RatedMove } from '../solver/chance/estimate';
import { methodFor } from '../solver/chance/method';
import { untilNews } from '../solver/hints/belief';
import type { Line } from './line';
import { guessesUpTo, Trials } from './trials';

export interface Probing {
  guesses: number;
  /** For each guess. */
  nodes: number;
  salt: number;
}

/** With more of the pack unseen, a loss is hardly ever proven. */
const DARKEST = 0.45;
/** For showing that a better move wins. */
const SHOWING = { guesses: 12, nodes: 8000 };

/** Never quite 0, since another guess might have been won. */
function shareOf(count: number, guesses: number): Estimate {
  const chance = (count + 0.05) / (guesses + 0.1);
  const noise = Math.sqrt((chance * (1 - chance)) / guesses) + 0.1 / guesses;
  return { chance, noise, isExact: false };
}

export class Ceiling {
  private readonly trials: Trials;
  private readonly applies: boolean;

  constructor(
    line: Line,
    at: number,
    private readonly probing: Probing,
  ) {
    this.trials = new Trials(line, at, probing.salt);
    const { belief } = this.trials;
    const darkness = darknessOf(belief);
    // A goal's estimate and Klondike's are such searches already.
    const isSearched = line.goal !== undefined || methodFor(line.ruleset) === 'trials';
    this.applies = !isSearched && darkness > 0 && darkness < DARKEST && !shuffleIsToCome(belief);
  }

  /** What is left of any chance, if every guess is proven lost. */
  ifDead(): Estimate | undefined {
    const { guesses, nodes } = this.probing;
    const isLost = (guess: number) => this.trials.run(guess, [], nodes).verdict === 'unwinnable';
    return this.applies && guessesUpTo(guesses).every(isLost) ? shareOf(0, guesses) : undefined;
  }

  /** The estimate after the moves `start`, or what proofs leave of it if that is clearly less. */
  cap<Given extends Estimate>(estimate: Given, start: readonly Move[]): Given {
    if (!this.applies || estimate.isExact) return estimate;
    const { guesses, nodes } = this.probing;
    const isBinding = ({ chance, noise }: Estimate) => chance + 2 * noise < estimate.chance;
    let escapes = 0;
    for (let tried = 1; tried <= guesses; tried++) {
      if (this.trials.run(tried - 1, start, nodes).verdict !== 'unwinnable') escapes++;
      const isLikely = escapes / tried >= estimate.chance || !isBinding(shareOf(escapes, guesses));
      if (isLikely) return estimate;
    }
    return { ...estimate, ...shareOf(escapes, guesses) };
  }

  /**
   * The better of `rival` and the solver's own choice, rated no higher than the share of guesses
   * that it is shown to win. A loss is harder to prove a move sooner, so escapes would flatter it.
   */
  bestShown(rival: RatedMove, made: Move): RatedMove {
    const { trials } = this;
    const guesses = guessesUpTo(SHOWING.guesses);
    const shown = (move: Move, line?: Move[]): RatedMove => {
      const wins: Move[][] = [];
      for (const guess of guesses) {
        const { verdict, moves } = trials.run(guess, [move], SHOWING.nodes);
        if (verdict === 'winnable') wins.push(moves);
        if (wins.length / guesses.length >= rival.chance) break;
      }
      const share = shareOf(wins.length, guesses.length);
      line ??= untilNews(trials.belief, wins.at(0) ?? [move]);
      return { ...rival, move, line, ...(share.chance < rival.chance && share) };
    };
    const first = rival.move === made ? undefined : shown(rival.move, rival.line);
    if (first && first.chance >= rival.chance / 2) return first;
    const favourite = trials.favourite(guesses.slice(0, guesses.length / 2), SHOWING.nodes);
    const isNew = favourite !== undefined && favourite !== made && favourite !== rival.move;
    const second = isNew ? shown(favourite) : undefined;
    return (second && second.chance > (first?.chance ?? 0) ? second : first) ?? rival;
  }
}

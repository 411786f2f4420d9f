import type { Random } from '../../cards/shuffle';
import { makeMove } from '../../rules/make-move';
import type { Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { Guesser } from '../hints/belief';
import { logitOf, meanOf, type Score } from './score';

/** Scores a position in which every unseen card has been guessed, from 0 to 1. It may play on. */
export interface Sampler {
  readonly nodes: number;
  score(guess: Position): number;
}

export interface Sampling {
  sampler: Sampler;
  random: Random;
  nodes: number;
  shouldStop: (() => boolean) | undefined;
}

const FEWEST_GUESSES = 8;
const MOST_GUESSES = 4000;
/** Keeps the logit finite. */
const LEAST_SCORE = 0.002;
const DOUBT = 0.1;

/** Scores each line over the same guesses, which cancels their luck when two are compared. */
export function sampleLines(belief: Position, lines: Move[][], sampling: Sampling): Score[] {
  const { sampler, random, nodes, shouldStop } = sampling;
  const guesser = new Guesser(belief, random);
  const samples = lines.map((): number[] => []);
  for (let count = 0; count < MOST_GUESSES && lines.length > 0; count++) {
    if (count >= FEWEST_GUESSES && (sampler.nodes >= nodes || shouldStop?.())) break;
    const guess = guesser.next();
    const mark = guess.mark();
    lines.forEach((line, index) => {
      for (const move of line) makeMove(guess, move);
      samples[index].push(sampler.score(guess));
      guess.rewind(mark);
    });
  }
  return lines.map((line, index) => scoreOf(line, samples[index]));
}

function scoreOf(line: Move[], samples: number[]): Score {
  const { mean, errors } = meanOf(samples);
  const share = LEAST_SCORE + (1 - 2 * LEAST_SCORE) * mean;
  const slope = 1 / (share * (1 - share));
  // One more guess might have gone the other way, however alike these were.
  const doubt = DOUBT + Math.min(1, (0.5 * slope) / samples.length);
  return { line, logit: logitOf(share), errors: errors.map((each) => each * slope), doubt };
}

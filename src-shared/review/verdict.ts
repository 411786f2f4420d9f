import { costOf, isWhole, type Mistake, type Review } from './review';

/** The one thing that a review says first. */
export type GameVerdict =
  | { kind: 'won' | 'unwinnable' | 'pending' | 'beyond-judging' | 'undecided' }
  /** The player stopped while there was still a win, or a fair chance of one. */
  | { kind: 'unfinished'; isProven: boolean }
  /** `lost-at` is proven to have lost the game. `costliest` gave away the most. */
  | { kind: 'lost-at' | 'costliest'; mistake: Mistake }
  /** `lostAt` is the fair guess that lost the game, if that is known. */
  | { kind: 'unlucky'; lostAt: number | null };

/** If the chance never reached this, the estimate could not have told good play from bad. */
const LEAST_TO_JUDGE = 0.05;
const FAIR_CHANCE = 0.1;
const SLIM_CHANCE = 0.01;

export function verdictOf(review: Review, isWon: boolean): GameVerdict {
  const { chances, mistakes, undecided, hindsight } = review;
  const { deal, end, lostAt } = hindsight;
  if (isWon) return { kind: 'won' };
  if (deal === 'unwinnable') return { kind: 'unwinnable' };
  const fatal = mistakes.find(({ at, isProven }) => isProven || at === lostAt);
  if (fatal) return { kind: 'lost-at', mistake: fatal };
  if (end === 'winnable') return { kind: 'unfinished', isProven: true };

  // What came after the game was lost could not have saved it.
  const costliest = mistakes
    .filter(({ at }) => at < (lostAt ?? Infinity))
    .sort((one, other) => costOf(review, other) - costOf(review, one))
    .at(0);
  if (costliest) return { kind: 'costliest', mistake: costliest };
  if (lostAt === null ? !isWhole(review) : chances[lostAt] === null) return { kind: 'pending' };
  if (end === 'unknown' && stoppedInHope(review)) return { kind: 'unfinished', isProven: false };
  if (lostAt === null && undecided.length > 0) return { kind: 'undecided' };
  const inTime = chances.slice(0, lostAt === null ? undefined : lostAt + 1);
  const wasBlind = inTime.every((chance) => chance !== null && chance < LEAST_TO_JUDGE);
  return wasBlind ? { kind: 'beyond-judging' } : { kind: 'unlucky', lostAt };
}

/** In a game that is seldom won, a small chance is as much as the deal ever gave. */
function stoppedInHope({ chances, undecided }: Review): boolean {
  const [first, last] = [chances[0] ?? 0, chances.at(-1) ?? 0];
  const isFair = last >= FAIR_CHANCE || (last >= SLIM_CHANCE && last >= first / 2);
  return isFair && !undecided.includes(chances.length - 1);
}

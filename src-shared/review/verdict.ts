import { costOf, isWhole, luckOf, type Mistake, type Review } from './review';

/** The one thing that a review says first. */
export type GameVerdict =
  | { kind: 'won' | 'unwinnable' | 'pending' | 'beyond-judging' | 'undecided' }
  /** The player stopped while there was still a win, or a fair chance of one. */
  | { kind: 'unfinished'; isProven: boolean }
  /** `lost-at` lost the game. The others gave away the most. */
  | { kind: 'lost-at' | 'costliest' | 'slips'; mistake: Mistake }
  /** With every card known, it could be won before move `first`, and not after `last` if that is set. */
  | { kind: 'lost-within'; first: number; last: number | null }
  /** `lostAt` is the fair guess that lost the game, if that is known. */
  | { kind: 'unlucky'; lostAt: number | null; worstLuck: number | null };

/** If the chance never reached this, the estimate could not have told good play from bad. */
const LEAST_TO_JUDGE = 0.05;
const FAIR_CHANCE = 0.1;
const SLIM_CHANCE = 0.01;
const NO_CHANCE = 0.005;

/** Of what is known so far. Once a verdict is due it is never `pending`. */
export function verdictOf(review: Review, isWon: boolean): GameVerdict {
  const settled = settledVerdictOf(review, isWon);
  if (settled) return settled;
  return review.stage === 'starting' ? { kind: 'pending' } : likelyVerdictOf(review);
}

/** Whether the rest of the review could still change the verdict. */
export const isProvisional = (review: Review, isWon: boolean): boolean =>
  !isWhole(review) && !settledVerdictOf(review, isWon);

/** The move that a verdict speaks of. */
export function moveOf(verdict: GameVerdict): number | null {
  if ('mistake' in verdict) return verdict.mistake.at;
  if (verdict.kind === 'lost-within') return verdict.first;
  return verdict.kind === 'unlucky' ? verdict.lostAt : null;
}

const BLAMES: Partial<Record<GameVerdict['kind'], 'play' | 'luck' | 'stopping'>> = {
  'lost-at': 'play',
  costliest: 'play',
  slips: 'play',
  'lost-within': 'play',
  unlucky: 'luck',
  unwinnable: 'luck',
  unfinished: 'stopping',
};

/** Whether a later verdict takes back what an earlier one said, and does not only add to it. */
export function contradicts(later: GameVerdict, earlier: GameVerdict): boolean {
  if (!BLAMES[earlier.kind]) return BLAMES[later.kind] === 'play';
  if (BLAMES[earlier.kind] !== BLAMES[later.kind]) return true;
  return 'mistake' in earlier && earlier.mistake.at !== moveOf(later);
}

/** One that rests on a proof. */
function settledVerdictOf(review: Review, isWon: boolean): GameVerdict | undefined {
  const { chances, mistakes, hindsight } = review;
  if (isWon) return { kind: 'won' };
  if (hindsight.deal === 'unwinnable') return { kind: 'unwinnable' };
  const fatal = mistakes.find(({ at, isProven }) => isProven || at === hindsight.lostAt);
  if (fatal) return { kind: 'lost-at', mistake: fatal };
  const isWinnable = hindsight.end === 'winnable' || chances.at(-1) === 1;
  return isWinnable ? { kind: 'unfinished', isProven: true } : undefined;
}

function likelyVerdictOf(review: Review): GameVerdict {
  const { chances, mistakes, luck, undecided, hindsight } = review;
  const { end, lostAt } = hindsight;
  const lastWon = chances.lastIndexOf(1);
  if (lastWon >= 0 && (chances[lastWon + 1] === null || undecided.includes(lastWon + 1))) {
    const firstLost = chances.findIndex(
      (chance, at) => at > lastWon && chance === 0 && !undecided.includes(at),
    );
    return { kind: 'lost-within', first: lastWon, last: firstLost < 0 ? null : firstLost - 1 };
  }

  // What came after the game was lost could not have saved it.
  const isInTime = (at: number) => at <= (lostAt ?? Infinity);
  const [costliest] = mistakes
    .filter(({ at }) => isInTime(at))
    .sort((one, other) => costOf(review, other) - costOf(review, one));
  if (costliest && costliest.mark !== 'slip') {
    // Where hindsight is silent, a move that left no chance on the cards seen is the one that lost.
    const isFatal = lostAt === null && Math.max(costliest.chance, chances.at(-1) ?? 1) < NO_CHANCE;
    return { kind: isFatal ? 'lost-at' : 'costliest', mistake: costliest };
  }
  if (end === 'unknown' && stoppedInHope(review)) return { kind: 'unfinished', isProven: false };
  if (costliest) return { kind: 'slips', mistake: costliest };

  const known = chances.filter((_, at) => isInTime(at));
  // Luck is not blamed before every move has had at least a skim.
  const hasGaps = undecided.length > 0 || chances[0] === null || review.stage === 'skimming';
  if (lostAt === null && hasGaps) return { kind: 'undecided' };
  if (known.every((chance) => (chance ?? 0) < LEAST_TO_JUDGE)) return { kind: 'beyond-judging' };
  const [worstLuck = null] = luck
    .filter((at) => isInTime(at) && luckOf(review, at) < 0)
    .sort((one, other) => luckOf(review, one) - luckOf(review, other));
  return { kind: 'unlucky', lostAt, worstLuck };
}

/** In a game that is seldom won, a small chance is as much as the deal ever gave. */
function stoppedInHope({ chances, undecided }: Review): boolean {
  const [first, last] = [chances[0] ?? 0, chances.at(-1) ?? 0];
  const isFair = last >= FAIR_CHANCE || (last > SLIM_CHANCE && last >= first / 2);
  return isFair && !undecided.includes(chances.length - 1);
}

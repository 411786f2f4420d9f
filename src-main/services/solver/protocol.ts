// What passes between the main thread and the solver's.
import type { Goal } from '#shared/daily/goals';
import type { AutoMoveMode } from '#shared/play/auto-move';
import type { Review } from '#shared/review/review';
import type { Blame, TryResult } from '#shared/review/second-look';
import type { Deal } from '#shared/rules/deal';
import type { Move } from '#shared/rules/move';
import type { Rules } from '#shared/rules/vocabulary';
import type { GradedDeal } from '#shared/solver/grade';
import type { Hint } from '#shared/solver/hints/hinter';
import type { Finding, Verdict } from '#shared/solver/solution';

/** Places in the array that the two threads share. */
export const MUST_STOP = 0;
export const HAS_LOADED = 1;

/** A position, as the moves that led to it. */
export interface GameLine {
  rules: Rules;
  deal: Deal;
  moves: readonly Move[];
}

export type Job = GameLine &
  (
    | { kind: 'hint'; autoMove: AutoMoveMode }
    | { kind: 'otherHints'; autoMove: AutoMoveMode; best: Move }
    /** `guide` is a win of the same deal, which is tried before any search. */
    | { kind: 'solve'; ms: number; guide?: readonly Move[] }
    | { kind: 'grade'; ms: number }
    /** Only the verdict is wanted. */
    | { kind: 'decide'; ms: number; maxNodes: number }
    /** Takes the game's review a little further. */
    | { kind: 'review'; goal?: Goal; origins: string | null; looksBack: boolean }
    /** The moves from `at` on were tried in place of a mistake. */
    | { kind: 'try'; goal?: Goal; at: number; better: Move; cost: number }
    /** The last move is known to lose. */
    | { kind: 'blame' }
  );

export interface Answers {
  hint: Hint | null;
  otherHints: Hint[];
  solve: Finding;
  grade: GradedDeal;
  decide: Verdict;
  review: Review;
  try: TryResult;
  blame: Blame;
}

export type AnswerTo<Given extends Job> = Answers[Given['kind']];

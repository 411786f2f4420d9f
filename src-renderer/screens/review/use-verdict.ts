import { useRef } from 'preact/hooks';
import type { Review } from '#shared/review/review';
import { contradicts, isProvisional, verdictOf, type GameVerdict } from '#shared/review/verdict';

/** The verdict so far, and whether it takes back the first that the player was given. */
export function useVerdict(review: Review, isWon: boolean) {
  const verdict = verdictOf(review, isWon);
  const first = useRef<GameVerdict>(verdict);
  if (first.current.kind === 'pending') first.current = verdict;
  const hasChanged = contradicts(verdict, first.current);
  return { verdict, isProvisional: isProvisional(review, isWon), hasChanged };
}

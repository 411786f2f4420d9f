import { useEffect, useState } from 'preact/hooks';
import type { OpenedReview } from '#shared/bridge/review';
import { isWhole, type Review } from '#shared/review/review';
import { bridge } from '../../bridge/client';
import { reportFailure } from '../../state/notices';

const nothingYet = (moveCount: number): Review => ({
  stage: 'starting',
  chances: Array<null>(moveCount + 1).fill(null),
  mistakes: [],
  luck: [],
  undecided: [],
  accuracy: null,
  hindsight: { deal: 'unknown', end: 'unknown', lostAt: null },
});

/** Asks for one instalment after another, until the review is whole, stopped or closed. */
export function useReview({ game, kept }: OpenedReview, moveCount: number) {
  const [review, setReview] = useState(kept ?? nothingYet(moveCount));
  const [isStopped, setStopped] = useState(false);
  useEffect(() => {
    if (isStopped || isWhole(review)) return undefined;
    let isWanted = true;
    void bridge.call('continueReview', { id: game.id }).then((answer) => {
      if (!isWanted) return;
      if (answer.ok) return setReview(answer.value);
      reportFailure('screen', answer);
      setStopped(true);
    });
    return () => void (isWanted = false);
  }, [review, isStopped]);
  return { review, isStopped, setStopped };
}

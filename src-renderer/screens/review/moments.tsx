import { Target } from 'lucide-preact';
import { chanceAfter, isWhole, type Mistake, type Review } from '#shared/review/review';
import { Button, IconButton } from '../../components/button';
import { Meter } from '../../components/meter';
import { t } from '../../text/words';
import { isLuck, momentsOf, percentOf, Sign } from './signs';

interface ProgressProps {
  review: Review;
  isStopped: boolean;
  setStopped: (isStopped: boolean) => void;
}

/** How far the review has come, and when it is whole, the accuracy. */
export function Progress({ review, isStopped, setStopped }: ProgressProps) {
  const { chances, accuracy } = review;
  const total = chances.length - 1;
  const done = chances.slice(0, -1).filter((chance) => chance !== null).length;
  if (isWhole(review)) {
    return (
      accuracy !== null && (
        <p class="review-accuracy" title={t('review-accuracy-meaning')}>
          <span>{t('review-accuracy')}</span>
          <b>{t('statistics-percent', { percent: accuracy })}</b>
        </p>
      )
    );
  }
  return (
    <div class="review-progress">
      <div>
        <p class="soft">
          {review.stage === 'proving' ? t('review-proving') : t('review-progress', { done, total })}
        </p>
        <Meter done={done} goal={total} />
      </div>
      <Button tone="quiet" onClick={() => setStopped(!isStopped)}>
        {t(isStopped ? 'review-continue' : 'review-stop')}
      </Button>
    </div>
  );
}

interface MomentsProps {
  review: Review;
  move: number;
  onMove: (move: number) => void;
  onTry: (mistake: Mistake) => void;
}

/** The mistakes and the luck, in order. A mistake can be tried from here without seeing its answer. */
export function Moments({ review, move, onMove, onTry }: MomentsProps) {
  const moments = momentsOf(review);
  if (moments.length === 0) return null;
  return (
    <ol class="review-moments" aria-label={t('review-moments')}>
      {moments.map((moment) => {
        const { kind, at, cursor } = moment;
        const mistake = isLuck(moment) ? undefined : review.mistakes.find((each) => each.at === at);
        const after = chanceAfter(review, at);
        const [from, to] = mistake ? [review.chances[at], after] : [after, review.chances[at + 1]];
        const change = percentOf(to ?? 0) - percentOf(from ?? 0);
        return (
          <li key={`${kind}${at}`}>
            <button type="button" aria-current={cursor === move} onClick={() => onMove(cursor)}>
              <Sign kind={kind} />
              <span>{t('review-moment', { kind, number: at + 1 })}</span>
              <span class="soft">
                {t('review-change', {
                  rises: change > 0,
                  points: Math.abs(change),
                })}
              </span>
            </button>
            {mistake && (
              <IconButton
                icon={Target}
                label={t('review-try-move', { number: at + 1 })}
                onClick={() => onTry(mistake)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

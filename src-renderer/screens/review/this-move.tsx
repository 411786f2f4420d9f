import { Hand, Target } from 'lucide-preact';
import { originAt } from '#shared/records/origins';
import type { Line } from '#shared/review/line';
import { chanceAfter, luckOf, type Mistake, type Review } from '#shared/review/review';
import { Button } from '../../components/button';
import { t, worded } from '../../text/words';
import { cardShownBy, factsOfMistake } from './facts';
import { chartTitle, percentOf, Sign, type SignKind } from './signs';

interface ThisMoveProps {
  review: Review;
  line: Line;
  origins: string | null;
  move: number;
  /** Absent at the end of a win, where there is nothing to play. */
  onPlay?: () => void;
  onTry: (mistake: Mistake) => void;
}

/** What the review has to say where the replay stands. */
export function ThisMove({ review, line, origins, move, onPlay, onTry }: ThisMoveProps) {
  const mistake = review.mistakes.find(({ at }) => at === move);
  return (
    <section class="review-here" aria-label={t('review-here')}>
      <div aria-live="polite" aria-atomic="true">
        {review.luck.includes(move - 1) && <Luck review={review} line={line} at={move - 1} />}
        {mistake ? (
          <Fault review={review} line={line} origins={origins} mistake={mistake} />
        ) : (
          <p class="review-row">
            <span>{t(chartTitle(line))}</span>
            <b aria-hidden={review.chances[move] === null}>{chanceInWords(review, move)}</b>
          </p>
        )}
      </div>
      <div class="review-actions">
        {mistake && (
          <Button tone="primary" icon={Target} onClick={() => onTry(mistake)}>
            {t('review-try-again')}
          </Button>
        )}
        <Button icon={Hand} aria-disabled={!onPlay} onClick={onPlay}>
          {t('review-play-from-here')}
        </Button>
      </div>
    </section>
  );
}

function chanceInWords({ chances, undecided }: Review, move: number): string {
  const chance = chances[move];
  if (chance === null) return '…';
  const percent = percentOf(chance);
  return t(undecided.includes(move) ? 'review-chance-unproven' : 'statistics-percent', { percent });
}

function Luck({ review, line, at }: { review: Review; line: Line; at: number }) {
  const kind = luckOf(review, at) > 0 ? 'lucky' : 'unlucky';
  const card = cardShownBy(line, at);
  const [from, to] = [chanceAfter(review, at), review.chances[at + 1]].map((chance) =>
    percentOf(chance ?? 0),
  );
  return (
    <p class="review-row">
      <Sign kind={kind} />
      <span>
        {card
          ? t('review-luck-of-card', { kind, card, from, to })
          : t('review-luck-of-cards', { kind, from, to })}
      </span>
    </p>
  );
}

type FaultProps = Pick<ThisMoveProps, 'review' | 'line' | 'origins'> & { mistake: Mistake };

function Fault({ review, line, origins, mistake }: FaultProps) {
  const { at, mark, isProven } = mistake;
  const { made, better } = factsOfMistake(line, mistake);
  const row = (kind: SignKind, title: string, chance: number, move: string, reason?: string) => (
    <div class="review-row">
      <Sign kind={kind} />
      <p>
        <span class="review-heading">
          <span class="eyebrow">{title}</span>
          <b>
            {isProven
              ? t(line.goal ? 'review-goal-outcome' : 'review-outcome', { wins: chance === 1 })
              : t('statistics-percent', { percent: percentOf(chance) })}
          </b>
        </span>
        {move}
        {reason && <small class="soft">{reason}</small>}
      </p>
    </div>
  );
  return (
    <>
      <h4>{t('review-moment', { kind: mark, number: at + 1 })}</h4>
      {row(
        mark,
        t('review-made', { origin: originAt(origins, at) }),
        mistake.chance,
        worded(made.words),
      )}
      {better &&
        row(
          'better',
          t('review-better'),
          review.chances[at] ?? 0,
          worded(better.words),
          t('advice-hint-reason', { reason: better.reason }),
        )}
    </>
  );
}

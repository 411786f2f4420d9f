import type { ExtraView } from '#shared/bridge/table';
import { message, type Message } from '#shared/messages/message';
import type { Line } from '#shared/review/line';
import { isWhole, luckOf, type Review } from '#shared/review/review';
import type { GameVerdict } from '#shared/review/verdict';
import { whyGoalIsLost } from '../../assist/standing-reports';
import { factsOfMistake } from './facts';
import { percentOf } from './signs';

export interface Judged {
  verdict: GameVerdict;
  review: Review;
  line: Line;
  extra: ExtraView | null;
}

/** Cards that together raised the chance by this much were kind. */
const KIND_CARDS = 0.5;

/** A headline, and under some a detail. */
export function verdictWords({ verdict, review, line, extra }: Judged): [Message, Message?] {
  const of = line.goal ? 'review-goal' : 'review';
  // The chance of winning knows nothing of a hard challenge's limit.
  const isOverLimit = extra?.progress.state === 'lost' && !line.goal;
  if (isOverLimit && verdict.kind !== 'lost-at') {
    return [message('challenge-lost'), whyGoalIsLost(extra)];
  }
  switch (verdict.kind) {
    case 'won': {
      const lucky = review.luck.reduce((sum, at) => sum + luckOf(review, at), 0) >= KIND_CARDS;
      const detail = message('review-won-detail', { mistakes: review.mistakes.length, lucky });
      const headline = message(extra ? 'challenge-met-spoken' : 'review-won');
      return [headline, isWhole(review) ? detail : undefined];
    }
    case 'unwinnable':
      if (extra) return [message('review-beyond-judging'), message('review-beyond-judging-detail')];
      return [
        message('way-back-never-winnable'),
        review.chances.some(Boolean) ? message('review-unwinnable-detail') : undefined,
      ];
    case 'lost-at':
    case 'costliest':
    case 'slips': {
      const { better } = factsOfMistake(line, verdict.mistake);
      const id =
        verdict.kind === 'lost-at'
          ? (`${of}-lost-at` as const)
          : (`review-${verdict.kind}` as const);
      return [
        message(id, { number: verdict.mistake.at + 1 }),
        better && message('review-better-was', { move: better.words }),
      ];
    }
    case 'lost-within': {
      const first = verdict.first + 1;
      const [headline, detail] =
        verdict.last === null
          ? [message(`${of}-won-until`, { number: first }), message('review-won-until-detail')]
          : [
              message(`${of}-lost-within`, { first, last: verdict.last + 1 }),
              message('review-lost-within-detail'),
            ];
      return [headline, isWhole(review) ? detail : undefined];
    }
    case 'unfinished':
      return [
        verdict.isProven
          ? message(`${of}-still-winnable`)
          : message('review-still-a-chance', { percent: percentOf(review.chances.at(-1) ?? 0) }),
      ];
    case 'unlucky':
      return [
        message('review-unlucky'),
        verdict.lostAt === null
          ? message('review-unlucky-detail')
          : message('review-fair-guess', { number: verdict.lostAt + 1 }),
      ];
    case 'beyond-judging':
    case 'undecided':
      return [
        message('review-beyond-judging'),
        isWhole(review) ? message(`review-${verdict.kind}-detail`) : undefined,
      ];
    case 'pending':
      return [message('review-pending')];
  }
}

import { message, type Message } from '#shared/messages/message';
import type { Line } from '#shared/review/line';
import { isWhole, luckOf, type Review } from '#shared/review/review';
import type { GameVerdict } from '#shared/review/verdict';
import { worded } from '../../text/words';
import { factsOfMistake } from './facts';
import { percentOf } from './signs';

interface VerdictProps {
  verdict: GameVerdict;
  review: Review;
  line: Line;
}

function wordsOf({ verdict, review, line }: VerdictProps): [Message, Message | undefined] {
  const mistakes = review.mistakes.length;
  switch (verdict.kind) {
    case 'won': {
      const isLucky = review.luck.reduce((sum, at) => sum + luckOf(review, at), 0) >= 0.5;
      const detail = message('review-won-detail', { mistakes, lucky: isLucky });
      return [message('review-won'), isWhole(review) ? detail : undefined];
    }
    case 'unwinnable':
      return [
        message('way-back-never-winnable'),
        review.chances.some(Boolean) ? message('review-unwinnable-detail') : undefined,
      ];
    case 'lost-at':
    case 'costliest': {
      const { better } = factsOfMistake(line, verdict.mistake);
      return [
        message(`review-${verdict.kind}`, { number: verdict.mistake.at + 1 }),
        better && message('review-better-was', { move: better.words }),
      ];
    }
    case 'unfinished':
      return [
        verdict.isProven
          ? message('review-still-winnable')
          : message('review-still-a-chance', { percent: percentOf(review.chances.at(-1) ?? 0) }),
        undefined,
      ];
    case 'unlucky':
      return [
        message('review-unlucky'),
        verdict.lostAt === null
          ? message('review-unlucky-detail')
          : message('review-fair-guess', { number: verdict.lostAt + 1 }),
      ];
    case 'beyond-judging':
      return [message('review-beyond-judging'), message('review-beyond-judging-detail')];
    case 'undecided':
      return [message('review-beyond-judging'), message('review-undecided-detail')];
    case 'pending':
      return [
        message('review-pending', { winnable: review.hindsight.deal === 'winnable' }),
        undefined,
      ];
  }
}

export function Verdict(props: VerdictProps) {
  const [headline, detail] = wordsOf(props);
  return (
    <div class="review-verdict" role="status" data-verdict={props.verdict.kind}>
      <h3>{worded(headline)}</h3>
      {detail && <p class="soft">{worded(detail)}</p>}
    </div>
  );
}

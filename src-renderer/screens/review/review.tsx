import './review.css';
import { CircleSlash } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { OpenedReview } from '#shared/bridge/review';
import { goalText } from '#shared/daily/goal-words';
import { message } from '#shared/messages/message';
import type { Play } from '#shared/play/play';
import type { RecordKey } from '#shared/records/game-record';
import { replay } from '#shared/records/replay';
import { succeed } from '#shared/result';
import { judgedGoal, type Line } from '#shared/review/line';
import type { Mistake } from '#shared/review/review';
import { moveOf } from '#shared/review/verdict';
import { formatMove } from '#shared/rules/notation';
import { bridge } from '../../bridge/client';
import { Dialog } from '../../components/dialog';
import { games } from '../../state/games';
import { useAnswer } from '../../state/use-answer';
import { formatFacts } from '../../text/format';
import { t, worded } from '../../text/words';
import { dealName } from '../records/deal-name';
import { Empty } from '../records/empty';
import { seek, tableGameIn } from '../records/seek';
import { Transport } from '../records/transport';
import { useTable } from '../records/use-table';
import { nameOfVariant } from '../records/variant-name';
import { ChanceChart } from './chance-chart';
import { Moments, Progress } from './moments';
import { PracticeTable } from './practice-table';
import type { Exercise } from './use-practice';
import { ThisMove } from './this-move';
import { useReview } from './use-review';
import { useVerdict } from './use-verdict';
import { Verdict } from './verdict';

function replayed(opened: OpenedReview) {
  const play = replay(games.value, opened.game);
  if (!play.ok) return play;
  const { position, deal, history } = play.value;
  const line = {
    ruleset: position.ruleset,
    deal,
    moves: history.flat(),
    goal: judgedGoal(opened.extra),
  };
  return succeed({ opened, play: play.value, line });
}

/** Without `past`, of the game on the table. */
export function ReviewScreen({ past }: { past?: RecordKey }) {
  const found = useAnswer(async () => {
    const key = past && { id: past.id, startedAt: past.startedAt };
    const opened = await bridge.call('openReview', { past: key });
    return succeed(opened.ok ? replayed(opened.value) : opened);
  }, [past]);
  const { game, extra } = found?.ok ? found.value.opened : {};
  const header = (
    <p class="soft replay-facts">
      {game &&
        formatFacts(
          nameOfVariant(game.variant),
          extra ? worded(goalText(extra.goal)) : dealName(game),
        )}
    </p>
  );
  return (
    <Dialog title={t('review-title')} size="full" class="replay review" header={header} bare>
      {found?.ok && <ReviewedGame {...found.value} />}
      {found?.ok === false && (
        <Empty icon={CircleSlash} title={t('review-impossible')}>
          <p class="soft">{worded(found.error)}</p>
        </Empty>
      )}
    </Dialog>
  );
}

interface GameProps {
  opened: OpenedReview;
  play: Play;
  line: Line;
}

function ReviewedGame({ opened, play, line }: GameProps) {
  const { game, extra } = opened;
  const { length } = line.moves;
  const { review, ...stopping } = useReview(opened, length);
  const [chosen, setChosen] = useState<number>();
  const [exercise, setExercise] = useState<Exercise>();
  const isWon = extra ? extra.progress.state === 'met' : game.won;
  const { verdict, ...standing } = useVerdict(review, isWon);
  const badLuck = verdict.kind === 'unlucky' ? verdict.worstLuck : null;
  // The replay follows the verdict until the player takes it somewhere.
  const move = chosen ?? moveOf(verdict) ?? (badLuck === null ? length : badLuck + 1);
  const mistake = review.mistakes.find(({ at }) => at === move);
  const isAtFault =
    mistake !== undefined || (verdict.kind === 'unlucky' && move === verdict.lostAt);

  function practise(next: Exercise) {
    setChosen(next.at);
    setExercise(next);
  }
  const onTry = ({ at }: Mistake) => practise({ at, isTry: true });
  const onPlay = isWon && move === length ? undefined : () => practise({ at: move, isTry: false });

  if (exercise) {
    return <PracticeTable {...{ opened, line, exercise }} onLeave={() => setExercise(undefined)} />;
  }
  return (
    <>
      <div class="review-main">
        <MarkedTable {...{ opened, play, line, move, mistake, isAtFault }} />
        <div class="review-side">
          <Verdict {...{ verdict, review, line, extra }} {...standing} />
          <Progress review={review} {...stopping} />
          <ThisMove {...{ review, line, move, onPlay, onTry }} origins={game.origins} />
          <Moments {...{ review, move, onTry }} onMove={setChosen} />
          {extra && !line.goal && <p class="review-note soft">{t('review-judged-by-win')}</p>}
          {opened.countsAsHint && <p class="review-note soft">{t('review-counts-as-hint')}</p>}
        </div>
      </div>
      <Transport
        {...{ move, length }}
        origins={game.origins}
        onMove={setChosen}
        stop={isAtFault ? message('review-before-move', { number: move + 1 }) : undefined}
      >
        <ChanceChart {...{ review, line, move }} onMove={setChosen} />
      </Transport>
    </>
  );
}

interface TableProps extends GameProps {
  move: number;
  mistake: Mistake | undefined;
  /** The next move was a mistake, or the fair guess that lost. */
  isAtFault: boolean;
}

function MarkedTable({ opened, play, line, move, mistake, isAtFault }: TableProps) {
  const { container, table } = useTable();
  useLayoutEffect(() => {
    const update = seek(play, opened.game, move);
    table?.show(update, tableGameIn(play, update));
    if (!isAtFault) return;
    const made = formatMove(line.ruleset.piles, line.moves[move]);
    table?.mark({ made, better: mistake?.better.split(' ')[0] });
  }, [table, move, isAtFault, mistake?.better]);
  return <div ref={container} class="replay-table" />;
}

import { monthOf } from '#shared/daily/dates';
import { isOnTime } from '#shared/daily/progress';
import { variantKey } from '#shared/games/house-rules';
import { maySetBests } from '#shared/records/standing';
import { bridge } from '../bridge/client';
import { formatFacts } from '../text/format';
import { Comparison, CopyResult } from '../screens/daily/comparison';
import { bestOnShow, scoreOnShow } from '../state/score';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { useAnswer } from '../state/use-answer';
import { CommandButton } from '../commands/command-button';
import { formatScore } from '../text/score';
import { t } from '../text/words';
import { nextChallenge } from './next-challenge';

/** What the win panel says of a daily challenge, and where it leads. */
export function DailyWin({ date }: { date: string }) {
  const calendar = useAnswer(() => bridge.call('dailyCalendar', { month: monthOf(date) }), [date]);
  const day = calendar?.days.find((each) => each.date === date);
  if (!calendar || !day?.win) return null;
  const streak =
    isOnTime(date, day.win) && date === calendar.today.date ? calendar.streaks.current : 0;
  const { moveCount, elapsedMs, assisted, hints } = view.value;
  const next = nextChallenge(day);
  const win = { on: day.win.on, moveCount, elapsedMs, assisted, hints: hints ?? undefined };
  return (
    <>
      {settings.value.showStatistics && streak > 0 && (
        <p class="win-standing">
          <b>{t('win-daily-streak', { days: streak })}</b>
        </p>
      )}
      {settings.value.showStatistics && !isOnTime(date, day.win) && (
        <p class="win-standing soft">{t('win-daily-late')}</p>
      )}
      <Comparison day={day} win={win} />
      <div class="win-actions">
        {next}
        <CopyResult day={day} win={win} tone={next ? undefined : 'primary'} />
        {!next && <CommandButton name="calendar">{t('win-calendar')}</CommandButton>}
      </div>
    </>
  );
}

function bestOf(isFastest: boolean, isShortest: boolean) {
  if (isFastest) return isShortest ? 'both' : 'time';
  return isShortest ? 'moves' : undefined;
}

/** Where this win leaves the player's record at this game. */
export function Standing() {
  const { attempt, game, houseRules, moveCount, elapsedMs, assisted, scoreKind } = view.value;
  const scope = { variant: variantKey(game, houseRules) };
  const tally = useAnswer(() => bridge.call('statistics', { scope }), [attempt])?.tally;
  if (assisted) return null;
  if (!tally?.won) return <p class="win-standing" />;
  const isFastest = settings.value.showClock && tally.bestTimeMs === elapsedMs;
  const best = tally.won === 1 ? 'first' : bestOf(isFastest, tally.fewestMoves === moveCount);
  const isOwn = maySetBests(view.value);
  // Every win for stakes pays the same.
  const bestScore =
    settings.value.showScore && scoreKind !== 'money' ? bestOnShow(tally, scoreKind) : null;
  const isBestScore = isOwn && bestScore === scoreOnShow(view.value, true);
  const headline =
    isBestScore && best !== 'first'
      ? t('win-best-score', { also: best ?? 'none' })
      : best && t('win-best', { best });
  const facts = formatFacts(
    t('win-tally', { won: tally.won, played: tally.played }),
    tally.streak > 1 && t('win-streak', { wins: tally.streak }),
  );
  return (
    <p class="win-standing">
      {isOwn && headline && <b>{headline}</b>}
      {!isBestScore && bestScore !== null && (
        <span class="soft">
          {t('win-score-to-beat', { score: formatScore(scoreKind, bestScore) })}
        </span>
      )}
      {tally.played > 1 && <span class="soft">{facts}</span>}
    </p>
  );
}

import './comparison.css';
import type { DailyDay } from '#shared/bridge/daily';
import type { DailyWin } from '#shared/daily/progress-schema';
import { message } from '#shared/messages/message';
import { CopyButton } from '../../components/copy-button';
import { daily } from '../../state/daily';
import { settings } from '../../state/settings';
import { Sentence } from '../../text/sentence';
import { t, worded } from '../../text/words';
import { resultText, verdict } from './result-text';

interface WonDay {
  day: DailyDay;
  win: DailyWin;
}

/** The player's moves beside the solver's. */
export function Comparison({ day: { solverMoves }, win: { moveCount } }: WonDay) {
  const most = Math.max(moveCount, solverMoves);
  const row = (name: string, moves: number) => (
    <div>
      <dt>{name}</dt>
      <dd>
        <span class="comparison-track">
          <span style={{ width: `${(100 * moves) / most}%` }} />
        </span>
        <span>
          <Sentence text={message('comparison-moves', { count: moves })} />
        </span>
      </dd>
    </div>
  );
  return (
    <div class="comparison">
      <dl>
        {row(t('comparison-you'), moveCount)}
        {row(t('comparison-solver'), solverMoves)}
      </dl>
      <p class="soft">{worded(verdict(moveCount, solverMoves))}</p>
    </div>
  );
}

export function CopyResult({ day, win, tone }: WonDay & { tone?: 'primary' }) {
  const calendar = daily.value;
  const streak = calendar?.today.date === day.date ? calendar.streaks.current : 0;
  const text = resultText(day, win, streak, settings.value);
  return <CopyButton label={t('comparison-copy')} tone={tone} text={text} />;
}

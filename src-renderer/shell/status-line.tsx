import './status-line.css';
import type { ComponentChildren } from 'preact';
import { houseRulesName } from '#shared/games/words';
import { LeaveDaily } from '../screens/daily/leave-daily';
import { t, worded } from '../text/words';
import { OutlookMark, ProofMark } from './status-marks';
import { formatCounter, formatDate, scoreFigure } from '../text/format';
import { settings } from '../state/settings';
import { currentGame, view } from '../state/table';
import { runCommand } from '../commands/actions';
import { Clock } from './clock';

export function StatusLine() {
  const { moveCount, score, passesLeft, redealsLeft, houseRules, assisted } = view.value;
  const { showClock, showScore } = settings.value;
  const { label: scoreLabel, value: scoreText } = scoreFigure(currentGame.value, score);
  const rules = houseRulesName(houseRules);
  return (
    <div class="status-line">
      <div class="status-group">
        <Deal />
        <LeaveDaily />
        <ProofMark />
        {assisted && <span>{t('status-assisted')}</span>}
        <OutlookMark />
        {rules && <Item label={t('status-house-rules')}>{worded(rules)}</Item>}
      </div>
      <div class="status-group">
        {passesLeft !== null && (
          <Item label={t('status-passes-left')}>{remaining(passesLeft)}</Item>
        )}
        {redealsLeft !== null && (
          <Item label={t('status-redeals-left')}>{remaining(redealsLeft)}</Item>
        )}
        <Item label={t('figure-moves')}>{formatCounter(moveCount)}</Item>
        {showScore && <Item label={scoreLabel}>{scoreText}</Item>}
        {showClock && (
          <Item label={t('figure-time')}>
            <Clock />
          </Item>
        )}
      </div>
    </div>
  );
}

const remaining = (count: number | 'unlimited') =>
  count === 'unlimited' ? t('status-no-limit') : formatCounter(count);

function Item({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <span>
      {label} <b data-status={label}>{children}</b>
    </span>
  );
}

function Deal() {
  const { deal, daily } = view.value;
  if (daily) {
    return (
      <button type="button" title={t('status-daily-tip')} onClick={() => runCommand('calendar')}>
        <Item label={t('status-daily')}>{formatDate(daily)}</Item>
      </button>
    );
  }
  return (
    <button type="button" title={t('status-deal-tip')} onClick={() => runCommand('chooseDeal')}>
      <Item label={t('status-deal')}>{deal}</Item>
    </button>
  );
}

import './status-line.css';
import type { ComponentChildren } from 'preact';
import { hasHouseRules } from '#shared/games/house-rules';
import { OutlookMark, ProofMark } from './status-marks';
import { formatDate, formatHouseRules, scoreFigure } from '../text/format';
import { settings } from '../state/settings';
import { currentGame, view } from '../state/table';
import { runCommand } from '../commands/actions';
import { Clock } from './clock';

export function StatusLine() {
  const { moveCount, score, passesLeft, redealsLeft, houseRules, assisted } = view.value;
  const { showClock, showScore } = settings.value;
  const { label: scoreLabel, value: scoreText } = scoreFigure(currentGame.value, score);
  return (
    <div class="status-line">
      <div class="status-group">
        <Deal />
        <ProofMark />
        {assisted && <span>Assisted</span>}
        <OutlookMark />
        {hasHouseRules(houseRules) && (
          <Item label="House rules">{formatHouseRules(houseRules)}</Item>
        )}
      </div>
      <div class="status-group">
        {passesLeft !== null && <Item label="Passes left">{remaining(passesLeft)}</Item>}
        {redealsLeft !== null && <Item label="Redeals left">{remaining(redealsLeft)}</Item>}
        <Item label="Moves">{moveCount}</Item>
        {showScore && <Item label={scoreLabel}>{scoreText}</Item>}
        {showClock && (
          <Item label="Time">
            <Clock />
          </Item>
        )}
      </div>
    </div>
  );
}

const remaining = (count: number | 'unlimited') => (count === 'unlimited' ? 'no limit' : count);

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
      <button type="button" title="Open the calendar" onClick={() => runCommand('calendar')}>
        <Item label="Daily challenge">{formatDate(daily)}</Item>
      </button>
    );
  }
  return (
    <button type="button" title="Choose a deal" onClick={() => runCommand('chooseDeal')}>
      <Item label="Deal">{deal}</Item>
    </button>
  );
}

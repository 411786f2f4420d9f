import './status-line.css';
import type { ComponentChildren } from 'preact';
import { isBrought } from '#shared/games/deal-numbers';
import { houseRulesName } from '#shared/games/words';
import { LeaveDaily } from '../screens/daily/leave-daily';
import { t, worded } from '../text/words';
import { OutlookMark, ProofMark } from './status-marks';
import { formatCounter, formatDate } from '../text/format';
import { formatScore, scoreLabel } from '../text/score';
import { isTimed, scoreOnShow, showsBankroll } from '../state/score';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { runCommand } from '../commands/actions';
import { bankrollCaveat, useTableBankroll } from './bankroll';
import { Clock, useElapsedMs } from './clock';

export function StatusLine() {
  const { moveCount, score, scoreKind, run, passesLeft, redealsLeft, houseRules, assisted } =
    view.value;
  const hasOwnPassLimit = view.value.extra?.goal.kind === 'passes';
  const { showClock, showScore } = settings.value;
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
        {passesLeft !== null && !hasOwnPassLimit && (
          <Item label={t('status-passes-left')}>{remaining(passesLeft)}</Item>
        )}
        {redealsLeft !== null && (
          <Item label={t('status-redeals-left')}>{remaining(redealsLeft)}</Item>
        )}
        <Item label={t('figure-moves')}>{formatCounter(moveCount)}</Item>
        {showScore && run !== null && <Item label={t('status-run')}>{formatCounter(run)}</Item>}
        {showScore && (
          <Item label={scoreLabel(scoreKind)}>
            {isTimed(scoreKind) ? <TimedScore /> : formatScore(scoreKind, score)}
          </Item>
        )}
        {scoreKind === 'money' && showsBankroll() && <Bankroll />}
        {showClock && (
          <Item label={t('figure-time')}>
            <Clock />
          </Item>
        )}
      </div>
    </div>
  );
}

function TimedScore() {
  const { score, scoreKind, status } = view.value;
  const shown = scoreOnShow({ score, scoreKind, elapsedMs: useElapsedMs() }, status === 'won');
  return <>{formatScore(scoreKind, shown)}</>;
}

function Bankroll() {
  const money = useTableBankroll();
  const caveat = bankrollCaveat();
  return (
    <>
      {money && <Item label={t('statistics-bankroll')}>{money}</Item>}
      {money && caveat && <span class="bankroll-caveat">{caveat}</span>}
    </>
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
  const { deal, daily, extra } = view.value;
  if (daily) {
    const label = extra ? t('challenge-tier-long', { tier: extra.tier }) : t('status-daily');
    return (
      <button type="button" title={t('status-daily-tip')} onClick={() => runCommand('calendar')}>
        <Item label={label}>{formatDate(daily)}</Item>
      </button>
    );
  }
  if (isBrought(view.value)) {
    return (
      <button
        type="button"
        title={t('command-bring-deal-plain')}
        onClick={() => runCommand('bringDeal')}
      >
        <Item label={t('status-deal')}>{t('status-brought')}</Item>
      </button>
    );
  }
  return (
    <button type="button" title={t('status-deal-tip')} onClick={() => runCommand('chooseDeal')}>
      <Item label={t('status-deal')}>{deal}</Item>
    </button>
  );
}

import './panels.css';
import { Trophy, X } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isBrought } from '#shared/games/deal-numbers';
import { gameName } from '#shared/games/words';
import { IconButton } from '../components/button';
import { Figures } from '../components/figures';
import { LeaveDaily } from '../screens/daily/leave-daily';
import { formatCounter, formatFacts, formatTime } from '../text/format';
import { formatScore, scoreLabel } from '../text/score';
import { scoreOnShow } from '../state/score';
import { settings } from '../state/settings';
import { celebrated, currentGame, view } from '../state/table';
import { CommandButton } from '../commands/command-button';
import { t, worded } from '../text/words';
import { ExtraWin } from './extra-win';
import { useTableFocusAfter } from './use-table-focus';
import { WinAwards } from './win-awards';
import { WinNotes } from './win-notes';
import { DailyWin, Standing } from './win-records';

export function WinPanel() {
  const [dismissed, setDismissed] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const shown = celebrated.value && !dismissed;
  useLayoutEffect(() => setDismissed(false), [celebrated.value]);
  // Not a button: one key press too many must not deal the result away.
  useLayoutEffect(() => panel.current?.focus(), [shown]);
  useTableFocusAfter(shown);
  if (!shown) return null;
  const { daily, extra } = view.value;
  const figures = figuresOfWin();
  return (
    <section
      ref={panel}
      class="win-panel floating"
      aria-labelledby="won"
      aria-description={t('win-spoken', {
        figures: figures.map((figure) => t('win-figure-spoken', figure)),
      })}
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && setDismissed(true)}
    >
      <div class="medal">
        <Trophy size={26} />
      </div>
      <div>
        <h2 id="won">{t(extra ? 'challenge-met' : 'win-title')}</h2>
        <Deal />
      </div>
      <Figures figures={figures} />
      {!extra && <WinNotes />}
      <WinAwards />
      {daily === null && <WhatNext />}
      {daily !== null && (extra ? <ExtraWin date={daily} /> : <DailyWin date={daily} />)}
      <div class="win-asides">
        <LeaveDaily />
        <CommandButton name="review" tone="quiet" />
      </div>
      <IconButton
        class="win-close"
        icon={X}
        label={t('button-dismiss')}
        onClick={() => setDismissed(true)}
      />
    </section>
  );
}

const WhatNext = () => (
  <>
    {settings.value.showStatistics &&
      (isBrought(view.value) ? <p class="win-standing soft">{t('win-brought')}</p> : <Standing />)}
    <div class="win-actions">
      <CommandButton name="newDeal" tone="primary" />
      <CommandButton name="gallery">{t('win-another-game')}</CommandButton>
    </div>
  </>
);

function Deal() {
  const { daily, extra, deal, assisted } = view.value;
  const challenge = extra ? t('challenge-tier-long', { tier: extra.tier }) : t('status-daily');
  const ordinary = isBrought({ deal })
    ? t('history-brought')
    : t('win-deal', { deal: String(deal) });
  const facts = formatFacts(
    worded(gameName(currentGame.value)),
    daily ? challenge : ordinary,
    assisted && t('status-assisted'),
  );
  return <p class="soft">{facts}</p>;
}

function figuresOfWin() {
  const { moveCount, elapsedMs, scoreKind } = view.value;
  const score = formatScore(scoreKind, scoreOnShow(view.value, true));
  const { showClock, showScore } = settings.value;
  return [
    { label: t('figure-moves'), value: formatCounter(moveCount) },
    ...(showClock ? [{ label: t('figure-time'), value: formatTime(elapsedMs) }] : []),
    ...(showScore ? [{ label: scoreLabel(scoreKind), value: score }] : []),
  ];
}

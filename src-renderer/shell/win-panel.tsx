import './panels.css';
import { Trophy, X } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../components/button';
import { Figures } from '../components/figures';
import { formatTime, scoreFigure } from '../text/format';
import { settings } from '../state/settings';
import { celebrated, currentGame, view } from '../state/table';
import { CommandButton } from '../commands/command-button';
import { useTableFocusAfter } from './use-table-focus';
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
  const { daily } = view.value;
  return (
    <section
      ref={panel}
      class="win-panel floating"
      aria-labelledby="won"
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && setDismissed(true)}
    >
      <div class="medal">
        <Trophy size={26} />
      </div>
      <div>
        <h2 id="won">You won</h2>
        <Deal />
      </div>
      <Result />
      {daily === null ? <WhatNext /> : <DailyWin date={daily} />}
      <IconButton class="win-close" icon={X} label="Dismiss" onClick={() => setDismissed(true)} />
    </section>
  );
}

const WhatNext = () => (
  <>
    {settings.value.showStatistics && <Standing />}
    <div class="win-actions">
      <CommandButton name="newDeal" tone="primary" />
      <CommandButton name="gallery">Another Game</CommandButton>
    </div>
  </>
);

function Deal() {
  const { daily, deal, assisted } = view.value;
  const parts = [currentGame.value.name, daily ? 'Daily challenge' : `Deal ${deal}`];
  return <p class="soft">{[...parts, ...(assisted ? ['Assisted'] : [])].join(' · ')}</p>;
}

function Result() {
  const { moveCount, elapsedMs, score } = view.value;
  const { showClock, showScore } = settings.value;
  const figures = [
    { label: 'Moves', value: moveCount },
    ...(showClock ? [{ label: 'Time', value: formatTime(elapsedMs) }] : []),
    ...(showScore ? [scoreFigure(currentGame.value, score)] : []),
  ];
  return <Figures figures={figures} />;
}

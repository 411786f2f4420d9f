import './app.css';
import { useSignalEffect } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { t, worded } from '../text/words';
import { AdviceBar } from './advice-bar';
import { SolutionBar } from './solution-bar';
import { isThinking } from '../assist/hint';
import { lazy } from '../components/lazy';
import { Toasts } from '../components/toasts';
import { hint } from '../state/hint';
import { showNotice } from '../state/notices';
import { remark } from '../state/remark';
import { openScreens } from '../state/screens';
import { settings } from '../state/settings';
import { currentGame, layTable, view } from '../state/table';
import { Finder } from './finder';
import { rulesBeside } from '../state/teaching';
import { Finish } from './finish';
import { GoalBar } from './goal-bar';
import { PauseCover } from './pause-cover';
import { Points } from './points';
import { Prompt } from './prompt';
import { ScreenStack } from './screen-stack';
import { StatusLine } from './status-line';
import { Toolbar } from './toolbar';
import { WinPanel } from './win-panel';

const HintNote = lazy(async () => (await import('./hint-note')).HintNote);
const RulesBeside = lazy(async () => (await import('../screens/rules/rules-beside')).RulesBeside);
const LessonOffer = lazy(async () => (await import('./lesson-offer')).LessonOffer);

/** Long enough for the first deal to land, and for the records to have been read. */
const OFFER_DELAY_MS = 1200;

export function App() {
  useSignalEffect(() => {
    document.title = t('page-title', { game: gameName(currentGame.value) });
  });
  return (
    <div class="app">
      <SolutionBar>
        <Toolbar />
      </SolutionBar>
      <GoalBar />
      <main class="stage">
        <TableArea />
        {settings.value.showScore && <Points />}
        <Hint />
        <WinPanel />
        <PauseCover />
        <div class="stage-foot">
          <Finish />
          <Notices />
          <Prompt />
        </div>
      </main>
      {rulesBeside.value && <RulesBeside />}
      {/* A click leaves the keyboard with the table. */}
      <footer class="foot" onMouseDown={(event) => event.preventDefault()}>
        <AdviceBar />
        <StatusLine />
        <Finder />
        <Offer />
        <Remark />
      </footer>
      <ScreenStack />
    </div>
  );
}

/** The sign for screen readers with which index.html begins. */
const endStarting = () => document.getElementById('starting')?.remove();

function TableArea() {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    layTable(container.current!)
      .catch((error: unknown) => {
        const text = message('page-table-undrawn', { cause: String(error) });
        showNotice({ topic: 'table', tone: 'warning', text });
        reportError(error);
      })
      .finally(endStarting);
  }, []);
  return (
    <div
      ref={container}
      class="table-area"
      inert={view.value.paused}
      data-thinking={isThinking() || undefined}
    />
  );
}

const Hint = () => hint.value && <HintNote />;

function Offer() {
  const [isDue, setDue] = useState(false);
  useEffect(() => void setTimeout(() => setDue(true), OFFER_DELAY_MS), []);
  return isDue ? <LessonOffer /> : null;
}

const Notices = () => (openScreens.value.length === 0 ? <Toasts /> : null);

/** Hidden from screen readers only because the table speaks it. */
const Remark = () =>
  remark.value && (
    <p class="remark" aria-hidden="true">
      {worded(remark.value.text)}
    </p>
  );

export function FailedStart({ reason }: { reason: string }) {
  useLayoutEffect(endStarting, []);
  return (
    <main class="failed-start">
      <h1>{t('page-failed-start')}</h1>
      <p class="soft">{reason}</p>
    </main>
  );
}

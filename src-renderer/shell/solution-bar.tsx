import './assist.css';
import { Eye, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { solution } from '../assist/state';
import { Button } from '../components/button';
import { runCommand } from '../commands/actions';
import { t, worded } from '../text/words';
import { useTableFocusAfter } from './use-table-focus';
import { view } from '../state/table';
import { dismissAdvice } from '../assist/asking';
import { moveWords } from '../assist/move-words';
import { playNextMove, startRunning, stopRunning } from '../assist/show-me';

/** While a solution is shown, its controls take the place of `children`, and so hide no card. */
export function SolutionBar({ children }: { children: ComponentChildren }) {
  const shown = view.value.paused ? undefined : solution();
  useTableFocusAfter(shown !== undefined);
  return shown ? <Controls {...shown} /> : <>{children}</>;
}

function Controls({ moves, isRunning }: { moves: string[]; isRunning: boolean }) {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => bar.current!.querySelector<HTMLElement>('.primary')!.focus(), []);
  const isKnown = moves.length > 0;
  return (
    <header ref={bar} class="solution-bar">
      <Eye size={18} />
      <h1 class="visually-hidden">{t('command-show-me')}</h1>
      <div class="advice-words">
        <p>{isKnown ? worded(moveWords(moves[0], view.value)) : t('show-me-searching')}</p>
        <p class="soft">
          {isKnown ? t('show-me-to-go', { moves: moves.length }) : t('show-me-sees')}
        </p>
      </div>
      <Button
        icon={StepBack}
        aria-disabled={view.value.moveCount === 0}
        onClick={() => runCommand('undo')}
      >
        {t('show-me-back')}
      </Button>
      <Button icon={isRunning ? Pause : Play} onClick={isRunning ? stopRunning : startRunning}>
        {t(isRunning ? 'show-me-pause' : 'show-me-play')}
      </Button>
      <Button tone="primary" icon={StepForward} onClick={() => void playNextMove()}>
        {t('show-me-next')}
      </Button>
      <Button tone="quiet" title={t('show-me-take-over-tip')} onClick={dismissAdvice}>
        {t('show-me-take-over')}
      </Button>
    </header>
  );
}

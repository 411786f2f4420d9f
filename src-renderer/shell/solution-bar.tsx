import './assist.css';
import { Eye, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { countOf } from '../text/format';
import { runCommand } from '../commands/actions';
import { useTableFocusAfter } from './use-table-focus';
import { view } from '../state/table';
import { dismissAdvice } from '../assist/asking';
import { moveWords } from '../assist/move-words';
import { playNextMove, solution, startRunning, stopRunning } from '../assist/show-me';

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
      <h1 class="visually-hidden">Show Me</h1>
      <div class="advice-words">
        <p>{isKnown ? moveWords(moves[0], view.value) : 'Finding the way on…'}</p>
        <p class="soft">
          The solver sees every card.{isKnown && ` ${countOf(moves.length, 'move')} to go.`}
        </p>
      </div>
      <Button
        icon={StepBack}
        aria-disabled={view.value.moveCount === 0}
        onClick={() => runCommand('undo')}
      >
        Back
      </Button>
      <Button icon={isRunning ? Pause : Play} onClick={isRunning ? stopRunning : startRunning}>
        {isRunning ? 'Pause' : 'Play'}
      </Button>
      <Button tone="primary" icon={StepForward} onClick={() => void playNextMove()}>
        Next
      </Button>
      <Button tone="quiet" title="Play on by yourself" onClick={dismissAdvice}>
        Take Over
      </Button>
    </header>
  );
}

import './replay.css';
import { Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { message, type Message } from '#shared/messages/message';
import { originAt } from '#shared/records/origins';
import { IconButton } from '../../components/button';
import { Segmented } from '../../components/segmented';
import { formatCounter } from '../../text/format';
import { Sentence } from '../../text/sentence';
import { t } from '../../text/words';
import { useFocusAfterClick } from './use-focus-after-click';

const MOVE_MS = 700;
const SPEEDS = [1, 2, 4];

interface TransportProps {
  /** How many moves have been made, of `length`. */
  move: number;
  length: number;
  origins: string | null;
  onMove: (move: number) => void;
  /** In place of the count of moves, where playing stops for the player to look. */
  stop?: Message;
  /** Drawn behind the slider. */
  children?: ComponentChildren;
}

/** The controls of a replay. */
export function Transport({ move, length, origins, onMove, stop, children }: TransportProps) {
  const slider = useRef<HTMLInputElement>(null);
  const [speed, setSpeed] = useState(1);
  /** Where playing has got to. It ends when anything else moves the replay. */
  const [runningAt, setRunningAt] = useState<number>();
  const isRunning = runningAt === move && move < length && !stop;
  const place = { move: formatCounter(move), total: formatCounter(length) };
  const origin = originAt(origins, move - 1);
  const speeds = SPEEDS.map((factor) => ({
    value: factor,
    label: t('replay-speed-choice', { factor }),
  }));

  useFocusAfterClick(slider);
  useLayoutEffect(() => slider.current!.focus(), []);
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => runTo(move + 1), MOVE_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, move, speed]);

  function runTo(target: number) {
    setRunningAt(target);
    onMove(target);
  }
  function goTo(target: number) {
    setRunningAt(undefined);
    onMove(Math.min(Math.max(target, 0), length));
  }
  const toggle = () => (isRunning ? goTo(move) : runTo(move < length ? move + 1 : 0));

  return (
    <div class="transport" role="group" aria-label={t('replay-controls')}>
      <IconButton
        icon={StepBack}
        label={t('replay-back')}
        aria-disabled={move === 0}
        onClick={() => goTo(move - 1)}
      />
      <IconButton
        tone="primary"
        icon={isRunning ? Pause : Play}
        label={isRunning ? t('replay-pause') : t('replay-play')}
        onClick={toggle}
      />
      <IconButton
        icon={StepForward}
        label={t('replay-on')}
        aria-disabled={move === length}
        onClick={() => goTo(move + 1)}
      />
      <div class="transport-track">
        <input
          ref={slider}
          type="range"
          min={0}
          max={length}
          value={move}
          aria-label={t('replay-slider')}
          aria-valuetext={t('replay-place-spoken', place)}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => event.key === ' ' && toggle()}
        />
        {children}
      </div>
      <p class="transport-count soft">
        <Sentence text={stop ?? message('replay-place', place)} />
        {!stop && origin !== 'player' && origin !== 'unknown' && (
          <small>{t('replay-origin', { origin })}</small>
        )}
      </p>
      <Segmented label={t('replay-speed')} choices={speeds} value={speed} onChange={setSpeed} />
    </div>
  );
}

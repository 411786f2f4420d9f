import './replay.css';
import {
  CircleSlash,
  Pause,
  Play as PlayIcon,
  RotateCcw,
  StepBack,
  StepForward,
} from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CATALOGUE } from '#shared/games/catalogue';
import type { Play } from '#shared/play/play';
import type { GameRecord } from '#shared/records/game-record';
import { replay } from '#shared/records/replay';
import { succeed } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button, IconButton } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Segmented } from '../../components/segmented';
import { settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { mountTable } from '../../table/table';
import type { Table } from '../../table/table-api';
import { worded } from '../../text/words';
import { dealAgain } from './deal-again';
import { Empty } from './empty';
import { windTo } from './reel';
import { variantName } from './variant-name';

const MOVE_MS = 700;
const SPEEDS = [1, 2, 4].map((value) => ({ value, label: `${value}×` }));

export function ReplayScreen({ game }: { game: GameRecord }) {
  const played = useAnswer(async () => {
    const found = await bridge.call('pastGame', { id: game.id, startedAt: game.startedAt });
    return succeed(found.ok ? replay(CATALOGUE, found.value) : found);
  }, [game]);
  const header = (
    <>
      <p class="soft replay-facts">
        Deal {game.deal} · {game.won ? 'Won' : 'Not won'}
      </p>
      <Button icon={RotateCcw} onClick={() => dealAgain(game)}>
        Deal Again
      </Button>
    </>
  );
  return (
    <Dialog title={variantName(game.variant)} size="full" class="replay" header={header} bare>
      {played?.ok && <Projector game={game} play={played.value} />}
      {played?.ok === false && (
        <Empty icon={CircleSlash} title="This game cannot be watched">
          <p class="soft">{worded(played.error)}</p>
        </Empty>
      )}
    </Dialog>
  );
}

function Projector({ game, play }: { game: GameRecord; play: Play }) {
  const container = useRef<HTMLDivElement>(null);
  const scrubber = useRef<HTMLInputElement>(null);
  const [length] = useState(play.cursor);
  const [table, setTable] = useState<Table>();
  const [move, setMove] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wantsToRun, setWantsToRun] = useState(false);
  const isRunning = wantsToRun && move < length;

  useLayoutEffect(() => {
    const mounting = mountTable(container.current!, settings.peek());
    void mounting.then(setTable);
    scrubber.current!.focus();
    return () => void mounting.then((mounted) => mounted.destroy());
  }, []);
  useLayoutEffect(() => table?.show(windTo(play, game, move)), [table, move]);
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setMove(move + 1), MOVE_MS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, move, speed]);

  function goTo(target: number) {
    setWantsToRun(false);
    setMove(Math.min(Math.max(target, 0), length));
  }
  function toggle() {
    if (!isRunning) setMove(move < length ? move + 1 : 0);
    setWantsToRun(!isRunning);
  }

  return (
    <>
      <div ref={container} class="replay-table" />
      <div class="transport" role="group" aria-label="Replay">
        <IconButton
          icon={StepBack}
          label="Move back"
          aria-disabled={move === 0}
          onClick={() => goTo(move - 1)}
        />
        <IconButton
          tone="primary"
          icon={isRunning ? Pause : PlayIcon}
          label={isRunning ? 'Pause' : 'Play'}
          onClick={toggle}
        />
        <IconButton
          icon={StepForward}
          label="Move on"
          aria-disabled={move === length}
          onClick={() => goTo(move + 1)}
        />
        <input
          ref={scrubber}
          type="range"
          min={0}
          max={length}
          value={move}
          aria-label="Move"
          aria-valuetext={`Move ${move} of ${length}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => event.key === ' ' && toggle()}
        />
        <p class="transport-count soft">
          Move <b>{move}</b> of {length}
        </p>
        <Segmented label="Speed" choices={SPEEDS} value={speed} onChange={setSpeed} />
      </div>
    </>
  );
}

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
import { message } from '#shared/messages/message';
import type { Play } from '#shared/play/play';
import type { GameRecord, PlayedGame } from '#shared/records/game-record';
import { originAt } from '#shared/records/origins';
import { replay } from '#shared/records/replay';
import { succeed } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button, IconButton } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Segmented } from '../../components/segmented';
import { games } from '../../state/games';
import { settings } from '../../state/settings';
import { tableGameOf } from '../../state/table-game';
import { useAnswer } from '../../state/use-answer';
import { mountTable } from '../../table/table';
import type { Table } from '../../table/table-api';
import { formatCounter, formatFacts } from '../../text/format';
import { Sentence } from '../../text/sentence';
import { t, worded } from '../../text/words';
import { dealAgain } from './deal-again';
import { dealName } from './deal-name';
import { Empty } from './empty';
import { seek } from './seek';
import { useFocusAfterClick } from './use-focus-after-click';
import { nameOfVariant } from './variant-name';

const MOVE_MS = 700;
const SPEEDS = [1, 2, 4];

function withOrigins(played: PlayedGame) {
  const play = replay(games.value, played);
  return play.ok ? succeed({ play: play.value, origins: played.origins }) : play;
}

export function ReplayScreen({ game }: { game: GameRecord }) {
  const played = useAnswer(async () => {
    const found = await bridge.call('pastGame', { id: game.id, startedAt: game.startedAt });
    return succeed(found.ok ? withOrigins(found.value) : found);
  }, [game]);
  const header = (
    <>
      <p class="soft replay-facts">
        {formatFacts(dealName(game), t('history-outcome', { won: game.won }))}
      </p>
      <Button icon={RotateCcw} onClick={() => dealAgain(game)}>
        {t('replay-deal-again')}
      </Button>
    </>
  );
  return (
    <Dialog title={nameOfVariant(game.variant)} size="full" class="replay" header={header} bare>
      {played?.ok && <ReplayPlayer game={game} {...played.value} />}
      {played?.ok === false && (
        <Empty icon={CircleSlash} title={t('replay-impossible')}>
          <p class="soft">{worded(played.error)}</p>
        </Empty>
      )}
    </Dialog>
  );
}

interface PlayerProps {
  game: GameRecord;
  play: Play;
  origins: string | null;
}

function ReplayPlayer({ game, play, origins }: PlayerProps) {
  const container = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const [length] = useState(play.cursor);
  const [table, setTable] = useState<Table>();
  const [move, setMove] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [wantsToRun, setWantsToRun] = useState(false);
  const isRunning = wantsToRun && move < length;
  const place = { move: formatCounter(move), total: formatCounter(length) };
  const origin = originAt(origins, move - 1);
  const speeds = SPEEDS.map((factor) => ({
    value: factor,
    label: t('replay-speed-choice', { factor }),
  }));

  useFocusAfterClick(slider);
  useLayoutEffect(() => {
    const mounting = mountTable(container.current!, settings.peek());
    void mounting.then(setTable);
    slider.current!.focus();
    return () => void mounting.then((mounted) => mounted.destroy());
  }, []);
  useLayoutEffect(() => {
    if (!table) return;
    const update = seek(play, game, move);
    const { rules } = play.position.ruleset;
    table.show(update, tableGameOf(games.value.find(update.view.game)!, rules));
  }, [table, move]);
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
      <div class="transport" role="group" aria-label={t('replay-controls')}>
        <IconButton
          icon={StepBack}
          label={t('replay-back')}
          aria-disabled={move === 0}
          onClick={() => goTo(move - 1)}
        />
        <IconButton
          tone="primary"
          icon={isRunning ? Pause : PlayIcon}
          label={isRunning ? t('replay-pause') : t('replay-play')}
          onClick={toggle}
        />
        <IconButton
          icon={StepForward}
          label={t('replay-on')}
          aria-disabled={move === length}
          onClick={() => goTo(move + 1)}
        />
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
        <p class="transport-count soft">
          <Sentence text={message('replay-place', place)} />
          {origin !== 'player' && origin !== 'unknown' && (
            <small>{t('replay-origin', { origin })}</small>
          )}
        </p>
        <Segmented label={t('replay-speed')} choices={speeds} value={speed} onChange={setSpeed} />
      </div>
    </>
  );
}

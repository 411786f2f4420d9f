import './replay.css';
import { ChartLine, CircleSlash, RotateCcw } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Play } from '#shared/play/play';
import type { GameRecord, PlayedGame } from '#shared/records/game-record';
import { replay } from '#shared/records/replay';
import { succeed } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { games } from '../../state/games';
import { openScreen } from '../../state/screens';
import { useAnswer } from '../../state/use-answer';
import { formatFacts } from '../../text/format';
import { t, worded } from '../../text/words';
import { dealAgain } from './deal-again';
import { dealName } from './deal-name';
import { Empty } from './empty';
import { seek, tableGameIn } from './seek';
import { Transport } from './transport';
import { useTable } from './use-table';
import { nameOfVariant } from './variant-name';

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
      <Button icon={ChartLine} onClick={() => openScreen('review', { past: game })}>
        {t('review-title')}
      </Button>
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
  const { container, table } = useTable();
  const [length] = useState(play.cursor);
  const [move, setMove] = useState(0);
  useLayoutEffect(() => {
    const update = seek(play, game, move);
    table?.show(update, tableGameIn(play, update));
  }, [table, move]);
  return (
    <>
      <div ref={container} class="replay-table" />
      <Transport {...{ move, length, origins }} onMove={setMove} />
    </>
  );
}

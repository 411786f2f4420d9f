import './own-games.css';
import { Download, Pencil, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { designOf, isRetired } from '#shared/games/own/own-game';
import { gameName } from '#shared/games/words';
import type { Reply } from '#shared/result';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Confirm } from '../../components/confirm';
import { refreshLibrary } from '../../state/library';
import { reportFailure } from '../../state/notices';
import { openScreen } from '../../state/screens';
import { t } from '../../text/words';
import { shareGame } from './files';

async function changeShelf(call: Promise<Reply<unknown>>): Promise<void> {
  const answer = await call;
  if (answer.ok) await refreshLibrary();
  else reportFailure('own-game', answer);
}

/** What can be done with a game of the player's own, at the top of its rules page. */
export function OwnGameBar({ game }: { game: Game }) {
  const [isAsking, setAsking] = useState(false);
  if (isRetired(game)) {
    return (
      <div class="own-game-bar">
        <p>{t('own-game-retired')}</p>
        <Button
          data-press="once"
          onClick={() => changeShelf(bridge.call('saveOwnGame', designOf(game)))}
        >
          {t('own-game-restore')}
        </Button>
      </div>
    );
  }
  function answer(isConfirmed: boolean) {
    setAsking(false);
    if (isConfirmed) void changeShelf(bridge.call('deleteOwnGame', { game: game.id }));
  }
  return (
    <div class="own-game-bar">
      <p>{t('own-game-yours')}</p>
      <Button icon={Pencil} onClick={() => openScreen('editor', { game, edits: true })}>
        {t('own-game-edit')}
      </Button>
      <Button icon={Download} data-press="once" onClick={() => shareGame(game)}>
        {t('own-game-share')}
      </Button>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {t('own-game-delete')}
      </Button>
      {isAsking && (
        <Confirm
          title={t('own-game-delete-title')}
          action={t('own-game-delete-action')}
          onAnswer={answer}
        >
          <p>{t('own-game-delete-note', { game: gameName(game) })}</p>
        </Confirm>
      )}
    </div>
  );
}

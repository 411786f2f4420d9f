import './rules.css';
import { ArrowLeft, Play, SlidersHorizontal } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { offersHouseRules } from '#shared/games/house-rules';
import { gameName } from '#shared/games/words';
import { runCommand } from '../../commands/actions';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { library, refreshLibrary } from '../../state/library';
import { returnToTable } from '../../state/screens';
import { currentGame, view } from '../../state/table';
import { t, worded } from '../../text/words';
import { FavouriteButton } from '../favourite-button';
import { playGame } from '../play-game';
import { RulesPage } from './rules-page';

/** By default, the rules of the game on the table. Related games are read in the same dialog. */
export function RulesScreen(props: { game?: Game }) {
  const [trail, setTrail] = useState([props.game ?? currentGame.value]);
  const top = useRef<HTMLDivElement>(null);
  const game = trail.at(-1)!;
  const previous = trail.at(-2);
  const isOnTable = game === currentGame.value;

  useLayoutEffect(() => void refreshLibrary(), []);
  useLayoutEffect(() => {
    const body = top.current!.parentElement!;
    body.scrollTop = 0;
    body.focus();
  }, [game]);

  const inProgress = library.value.inProgress.includes(game.id);
  const footer = (
    <>
      {previous && (
        <Button
          tone="quiet"
          class="rules-back"
          icon={ArrowLeft}
          onClick={() => setTrail(trail.slice(0, -1))}
        >
          {t('rules-screen-back', { game: gameName(previous) })}
        </Button>
      )}
      {isOnTable && offersHouseRules(game) && (
        <Button icon={SlidersHorizontal} onClick={() => runCommand('chooseDeal')}>
          {t('rules-screen-house-rules')}
        </Button>
      )}
      <Button tone="primary" icon={Play} onClick={isOnTable ? returnToTable : () => playGame(game)}>
        {isOnTable
          ? t('rules-screen-to-table')
          : t('rules-screen-play', { game: gameName(game), inProgress })}
      </Button>
    </>
  );
  return (
    <Dialog
      title={worded(gameName(game))}
      size="large"
      class="rules"
      header={<FavouriteButton game={game} />}
      footer={footer}
    >
      <div ref={top} class="rules-page">
        <RulesPage
          game={game}
          houseRules={isOnTable ? view.value.houseRules : {}}
          onRead={(other) => setTrail([...trail, other])}
        />
      </div>
    </Dialog>
  );
}

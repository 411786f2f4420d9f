import './rules.css';
import { ArrowLeft, Play, SlidersHorizontal } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '#shared/games/game';
import { offersHouseRules } from '#shared/games/house-rules';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { runCommand } from '../../commands/actions';
import { library, refreshLibrary } from '../../state/library';
import { returnToTable } from '../../state/screens';
import { currentGame, view } from '../../state/table';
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

  const verb = library.value.inProgress.includes(game.id) ? 'Continue' : 'Play';
  const footer = (
    <>
      {previous && (
        <Button
          tone="quiet"
          class="rules-back"
          icon={ArrowLeft}
          onClick={() => setTrail(trail.slice(0, -1))}
        >
          Back to {previous.name}
        </Button>
      )}
      {isOnTable && offersHouseRules(game) && (
        <Button icon={SlidersHorizontal} onClick={() => runCommand('chooseDeal')}>
          House Rules…
        </Button>
      )}
      <Button tone="primary" icon={Play} onClick={isOnTable ? returnToTable : () => playGame(game)}>
        {isOnTable ? 'Go to the Table' : `${verb} ${game.name}`}
      </Button>
    </>
  );
  return (
    <Dialog
      title={game.name}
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

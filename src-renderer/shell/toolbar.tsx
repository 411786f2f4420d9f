import './toolbar.css';
import { ChevronDown } from 'lucide-preact';
import { gameName } from '#shared/games/words';
import { t, worded } from '../text/words';
import { HintTools } from './hint-tools';
import { daily } from '../state/daily';
import { games } from '../state/games';
import { currentGame, view } from '../state/table';
import { CommandButton } from '../commands/command-button';
import { MoreMenu } from './more-menu';
import { NewTools } from './new-tools';
import { tipFor, Tool } from './tool';
import { variantsOnOffer, VariantSwitch } from './variant-switch';

export function Toolbar() {
  return (
    // A click leaves the keyboard with the table.
    <header class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      <div class="tools deal-tools">
        <div class="game-tools">
          <GameName />
          <VariantSwitch />
        </div>
        <NewTools />
        <Tool name="restart" labelled="always" />
      </div>
      <div class="tools play-tools">
        <Tool name="undo" labelled="always" />
        <Tool name="redo" />
        <HintTools />
      </div>
      <div class="tools app-tools">
        <DailyTool />
        <PauseTool />
        <Tool name="rules" />
        <Tool name="settings" labelled="never" />
        <MoreMenu />
      </div>
    </header>
  );
}

function GameName() {
  const game = gameName(currentGame.value);
  const base = games.value.find(variantsOnOffer()?.base ?? '');
  return (
    <h1 class="game-name">
      <CommandButton
        name="gallery"
        tone="quiet"
        aria-label={t('toolbar-game', { game })}
        aria-haspopup="dialog"
        data-tip={tipFor('gallery')}
      >
        <span class="whole-name">{worded(game)}</span>
        {base && <span class="base-name" data-name={worded(gameName(base))} />}
        <ChevronDown size={15} />
      </CommandButton>
    </h1>
  );
}

const PauseTool = () => <Tool name="pause" labelled="never" pressed={view.value.paused} />;

/** It is lit while a challenge is on the table, and its crown turns to gold once today's is won. */
const DailyTool = () => (
  <span class="daily-tool" data-today={daily.value?.today.state} data-playing={view.value.daily}>
    <Tool name="daily" text={t('toolbar-daily')} />
  </span>
);

import { BookOpen } from 'lucide-preact';
import { summarise } from '#shared/describe/describe';
import { winShareOf } from '#shared/survey/win-share';
import { IconButton } from '../../components/button';
import { formatKind } from '../../text/format';
import { OpeningPicture } from '../../components/picture';
import { library } from '../../state/library';
import { openScreen } from '../../state/screens';
import { currentGame } from '../../state/table';
import { FavouriteButton } from '../favourite-button';
import { playGame } from '../play-game';
import { winShareLabel } from '../win-share-words';
import type { Match } from './search';

/** Only the grid's current tile is in the tab order. */
export function Tile({ game, alias, isCurrent }: Match & { isCurrent: boolean }) {
  const tabIndex = isCurrent ? 0 : -1;
  const badge =
    game === currentGame.value
      ? 'On the table'
      : library.value.inProgress.includes(game.id) && 'In progress';
  const facts = alias ? `Also called ${alias}` : formatKind(game);
  const share = winShareOf(game.id);
  const winnable = share && winShareLabel(share);
  const summary = summarise(game);
  return (
    <>
      <button
        type="button"
        class="tile-play"
        data-game={game.id}
        tabIndex={tabIndex}
        aria-label={game.name}
        aria-description={[badge, facts, winnable, summary].filter(Boolean).join('. ')}
        onClick={() => playGame(game)}
      >
        <OpeningPicture class="tile-picture" game={game} />
      </button>
      <div class="tile-words" aria-hidden="true">
        <div class="tile-name">{game.name}</div>
        <div class="tile-summary">{summary}</div>
        <div class="tile-facts">{facts}</div>
        <div class="tile-facts tile-share">{winnable}</div>
        {badge && <div class="tile-badge">{badge}</div>}
      </div>
      <div class="tile-actions">
        <IconButton
          icon={BookOpen}
          label={`Rules: ${game.name}`}
          title="Rules"
          tabIndex={tabIndex}
          onClick={() => openScreen('rules', { game })}
        />
        <FavouriteButton game={game} tabIndex={tabIndex} />
      </div>
    </>
  );
}

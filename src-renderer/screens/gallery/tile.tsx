import { BookOpen } from 'lucide-preact';
import { summarise } from '#shared/describe/summary';
import type { Game } from '#shared/games/game';
import { gameKind, gameName } from '#shared/games/words';
import { IconButton } from '../../components/button';
import { OpeningPicture } from '../../components/picture';
import { library } from '../../state/library';
import { openScreen } from '../../state/screens';
import { formatFacts } from '../../text/format';
import { t, worded, words } from '../../text/words';
import { characterOf, goodPlayLabel } from '../expectation-words';
import { FavouriteButton } from '../favourite-button';
import { knownExpectation, knownShare } from '../known-share';
import { LiveOdds } from '../own-games/live-odds';
import { isOnTable, playGame } from '../play-game';
import { winShareLabel } from '../win-share-words';
import { wonLabel, WonMark } from './progress';
import type { Match } from './search';
import { SiblingButtons } from './siblings';

interface TileProps extends Match {
  /** Only the grid's current tile is in the tab order. */
  isCurrent: boolean;
  /** Said in place of the game's summary. */
  note?: string;
}

/** Only the solver has surveyed a game of the player's own. */
function prospectsOf(game: Game): [odds?: string, character?: string] {
  const expectation = knownExpectation(game);
  if (expectation) {
    const character = formatFacts(...characterOf(expectation).map(worded));
    return [worded(goodPlayLabel(expectation)), character];
  }
  const share = knownShare(game);
  return [share && worded(winShareLabel(share))];
}

export function Tile({ game, alias, standsForSiblings, isCurrent, note }: TileProps) {
  const tabIndex = isCurrent ? 0 : -1;
  const name = gameName(game);
  const badge = isOnTable(game)
    ? t('gallery-tile-on-table')
    : library.value.inProgress.includes(game.id) && t('gallery-tile-in-progress');
  const facts = alias ? t('gallery-tile-alias', { alias }) : worded(gameKind(game));
  const [odds, character] = prospectsOf(game);
  const summary = note ?? summarise(game, words.value);
  return (
    <>
      <button
        type="button"
        class="tile-play"
        data-game={game.id}
        tabIndex={tabIndex}
        aria-label={worded(name)}
        aria-description={[badge, wonLabel(game), odds, character, facts, summary]
          .filter(Boolean)
          .join('. ')}
        onClick={() => playGame(game)}
      >
        <OpeningPicture class="tile-picture" game={game} />
      </button>
      <div class="tile-words" aria-hidden="true">
        <div class="tile-name">{worded(name)}</div>
        <div class="tile-facts tile-odds">{odds ?? (game.own && <LiveOdds game={game} />)}</div>
        <div class="tile-facts">{character}</div>
        <div class="tile-summary">{!standsForSiblings && summary}</div>
        <div class="tile-facts tile-kind">{facts}</div>
        <div class="tile-badges">
          {badge && <div class="tile-badge">{badge}</div>}
          <WonMark game={game} />
        </div>
      </div>
      {standsForSiblings && <SiblingButtons game={game} tabIndex={tabIndex} />}
      <div class="tile-actions">
        <IconButton
          icon={BookOpen}
          label={t('gallery-tile-rules-of', { game: name })}
          title={t('gallery-tile-rules')}
          tabIndex={tabIndex}
          onClick={() => openScreen('rules', { game })}
        />
        <FavouriteButton game={game} tabIndex={tabIndex} />
      </div>
    </>
  );
}

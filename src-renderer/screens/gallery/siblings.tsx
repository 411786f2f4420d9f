import type { Game } from '#shared/games/game';
import { siblingsOf } from '#shared/games/siblings';
import { gameName } from '#shared/games/words';
import { games } from '../../state/games';
import { library } from '../../state/library';
import { t, worded } from '../../text/words';
import { playGame } from '../play-game';
import type { Match } from './search';

/** One tile for each set of siblings: that of the one last played, in the place of the first. */
export function foldSiblings(matches: readonly Match[]): Match[] {
  const seen = new Set<string>();
  return matches.flatMap((match) => {
    const ids = siblingsOf(match.game.id).map(({ id }) => id);
    if (ids.length === 0) return [match];
    if (seen.has(ids[0])) return [];
    seen.add(ids[0]);
    const last = library.value.recent.find((id) => ids.includes(id));
    return [{ game: (last && games.value.find(last)) || match.game, standsForSiblings: true }];
  });
}

export function SiblingButtons({ game, tabIndex }: { game: Game; tabIndex: number }) {
  return (
    <div class="tile-siblings" role="group" aria-label={t('new-menu-variant')}>
      {siblingsOf(game.id).map((each) => (
        <button
          key={each.id}
          type="button"
          data-sibling={each.id}
          tabIndex={tabIndex}
          title={worded(gameName(games.value.find(each.id)!))}
          aria-current={each.id === game.id}
          onClick={() => playGame(each)}
        >
          {worded(each.label)}
        </button>
      ))}
    </div>
  );
}

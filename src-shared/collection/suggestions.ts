import { differences } from '../describe/differences';
import { factsOf } from '../describe/gather';
import type { Game } from '../games/game';
import type { Registry } from '../games/registry';
import type { Message } from '../messages/message';
import type { Collection } from './collection';

export interface Suggestion {
  game: Game;
  /** The game that the player likes. */
  like: Game;
  /** The one rule in which `game` departs from it. */
  difference: Message;
}

/** Besides those with a star, the games played most are taken to be liked. */
const MOST_PLAYED = { games: 5, atLeast: 3 };

function likedGames(favourites: readonly string[], standings: Collection['games']): string[] {
  const played = (id: string) => standings[id]?.played ?? 0;
  const mostPlayed = Object.keys(standings)
    .filter((id) => played(id) >= MOST_PLAYED.atLeast)
    .sort((one, other) => played(other) - played(one))
    .slice(0, MOST_PLAYED.games);
  return [...new Set([...favourites, ...mostPlayed])];
}

/**
 * Games not yet won that are one rule away from a liked game of their family, the untried and the
 * better known first. Each is found only when asked for, since comparing rules takes time.
 */
export function* suggestions(
  games: Registry,
  favourites: readonly string[],
  standings: Collection['games'],
): Generator<Suggestion> {
  const liked = likedGames(favourites, standings);
  const passedOver = new Set(liked);
  const isTried = ({ id }: Game) => Number(standings[id] !== undefined);
  for (const like of liked.flatMap((id) => games.find(id) ?? [])) {
    const kin = games
      .list()
      .filter(({ id, family }) => family === like.family && !standings[id]?.won)
      .sort((one, other) => isTried(one) - isTried(other) || one.tier - other.tier);
    for (const game of kin) {
      if (passedOver.has(game.id) || factsOf(game.rules).kind !== factsOf(like.rules).kind)
        continue;
      const changes = differences(like.rules, game.rules);
      // A rule that the liked game has and the other lacks may have no words in this direction.
      if (changes.length !== 1 || differences(game.rules, like.rules).length > 1) continue;
      passedOver.add(game.id);
      yield { game, like, difference: changes[0] };
    }
  }
}

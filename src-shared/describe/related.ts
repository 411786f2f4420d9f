import type { Game } from '../games/game';
import type { Registry } from '../games/registry';
import { gameName } from '../games/words';
import { message } from '../messages/message';
import type { Words } from '../messages/words';
import { differences } from './differences';
import { chain } from '../rules/facts';
import { factsOf } from './gather';

export interface RelatedGame {
  id: string;
  name: string;
  /** Every way in which that game departs from this one, as one sentence. */
  difference: string;
}

const MOST_GAMES = 6;
/** Past this, a list of differences would be a rules page of its own. */
const LONGEST_DIFFERENCE = 220;
const MOST_DIFFERENCES = { inFamily: 7, outside: 3 };

/** The nearest games whose differences fit beside a rules page in this language. */
export function relatedGames(games: Registry, game: Game, words: Words): RelatedGame[] {
  const related: RelatedGame[] = [];
  for (const { other, changes } of nearestGames(games, game)) {
    const difference = words.format(
      changes.length > 0
        ? message('difference', { traits: chain('difference-and-more', changes) })
        : message('difference-none'),
    );
    if (difference.length > LONGEST_DIFFERENCE) continue;
    related.push({ id: other.id, name: words.format(gameName(other)), difference });
    if (related.length === MOST_GAMES) break;
  }
  return related;
}

/** Nearest first, with a preference for the same family and for the better known. */
function nearestGames(games: Registry, game: Game) {
  const { kind } = factsOf(game.rules);
  return games
    .list()
    .filter((other) => other.id !== game.id && factsOf(other.rules).kind === kind)
    .flatMap((other) => {
      const changes = differences(game.rules, other.rules);
      const isFamily = other.family === game.family && game.family !== 'Other';
      if (changes.length > MOST_DIFFERENCES[isFamily ? 'inFamily' : 'outside']) return [];
      const closeness = (isFamily ? 1.5 : 0) + (other.id === game.variantOf ? 3 : 0);
      return { other, changes, distance: changes.length + other.tier * 0.7 - closeness };
    })
    .sort((first, second) => first.distance - second.distance);
}

import type { Game } from '../games/game';
import type { Registry } from '../games/registry';
import type { Rules } from '../rules/vocabulary';
import { differences } from './differences';
import { capitalised } from './phrases';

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

/** The nearest games, with a preference for the same family and for the better known. */
export function relatedGames(games: Registry, game: Game): RelatedGame[] {
  return games
    .list()
    .filter((other) => other.id !== game.id && kindOf(other.rules) === kindOf(game.rules))
    .flatMap((other) => {
      const changes = differences(game.rules, other.rules);
      const difference = `${capitalised(changes.join('; '))}.`;
      const isFamily = other.family === game.family && game.family !== 'Other';
      const most = MOST_DIFFERENCES[isFamily ? 'inFamily' : 'outside'];
      if (changes.length > most || difference.length > LONGEST_DIFFERENCE) return [];
      const closeness = (isFamily ? 1.5 : 0) + (other.id === game.variantOf ? 3 : 0);
      return { other, difference, distance: changes.length + other.tier * 0.7 - closeness };
    })
    .sort((first, second) => first.distance - second.distance)
    .slice(0, MOST_GAMES)
    .map(({ other: { id, name }, difference }) => ({ id, name, difference }));
}

/** Games of different kinds can differ in few respects, but those are too great to list. */
function kindOf({ tableau, discard, foundations }: Rules): string {
  if (tableau?.play) return tableau.play;
  if (discard) return discard.by === 'outranked' ? 'discarding' : 'pairing';
  return foundations?.[0].ranks === 'either' ? 'golf' : 'building';
}

import { differences } from '../describe/differences';
import { factsOf } from '../describe/gather';
import type { Game } from '../games/game';

/** Past this many, the whole lesson is quicker to take in than the list. */
const MOST_DIFFERENCES = { inFamily: 4, outside: 2 };

/** Of the games that a player knows, the one from which `game` differs least, if any is close. */
export function closestRelative(game: Game, known: readonly Game[]): Game | undefined {
  const { kind } = factsOf(game.rules);
  return known
    .filter((other) => other.id !== game.id && factsOf(other.rules).kind === kind)
    .map((other) => ({ other, count: differences(other.rules, game.rules).length }))
    .filter(({ other, count }) => {
      const isFamily = other.family === game.family && game.family !== 'Other';
      return count <= MOST_DIFFERENCES[isFamily ? 'inFamily' : 'outside'];
    })
    .sort((first, second) => first.count - second.count || first.other.tier - second.other.tier)
    .at(0)?.other;
}

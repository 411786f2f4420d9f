import type { Game } from '../games/game';
import { hasHouseRules, withHouseRules, type HouseRules } from '../games/house-rules';
import type { Registry } from '../games/registry';
import { goalSentence } from './goal';
import { playParagraphs, specialParagraphs } from './play';
import { relatedGames, type RelatedGame } from './related';
import { setUpParagraphs } from './set-up';
import { summaryOf } from './summary';
import { tipsFor } from './tips';

/** A rules page. Each string of a list is a short paragraph; the last three may be empty. */
export interface Description {
  goal: string;
  setUp: string[];
  play: string[];
  special: string[];
  tips: string[];
  related: RelatedGame[];
}

/** All but the tips is worked out from the rules, so a new game needs no words of its own. */
export function describeGame(
  games: Registry,
  game: Game,
  houseRules: HouseRules = {},
): Description {
  const rules = withHouseRules(game, houseRules);
  return {
    goal: goalSentence(rules),
    setUp: setUpParagraphs(rules),
    play: playParagraphs(rules),
    special: specialParagraphs(rules),
    tips: tipsFor(game.id, hasHouseRules(houseRules)),
    related: relatedGames(games, game),
  };
}

/** One line for a gallery tile. */
export const summarise = (game: Game): string => summaryOf(game.rules);

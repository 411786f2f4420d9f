import type { Game } from '../games/game';
import { hasHouseRules, withHouseRules, type HouseRules } from '../games/house-rules';
import type { Registry } from '../games/registry';
import type { Message } from '../messages/message';
import type { Words } from '../messages/words';
import { relatedGames, type RelatedGame } from './related';
import { sectionsOf } from './sections';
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
  houseRules: HouseRules,
  words: Words,
): Description {
  return { ...rulesOf(game, houseRules, words), related: relatedGames(games, game, words) };
}

/** The part that needs no other game. */
export function rulesOf(
  game: Game,
  houseRules: HouseRules,
  words: Words,
): Omit<Description, 'related'> {
  const { goal, setUp, play, special } = sectionsOf(withHouseRules(game, houseRules));
  const worded = (paragraphs: Message[]) => paragraphs.map((each) => words.format(each));
  return {
    goal: words.format(goal),
    setUp: worded(setUp),
    play: worded(play),
    special: worded(special),
    tips: worded(tipsFor(game.id, hasHouseRules(houseRules))),
  };
}

import { message, type Message, type MessageId } from '../messages/message';
import type { Family, Game } from './game';
import type { HouseRules } from './house-rules';

/** The language's own name for the game, where it has one. */
export const gameName = ({ id, name, own }: Pick<Game, 'id' | 'name' | 'own'>): Message =>
  own && own.state !== 'shelved'
    ? message(`own-game-${own.state}`, { name })
    : message('game-name', { id: `id-${id}`, name });

/** Its further names in the language, with semicolons between. The English ones are its `aliases`. */
export const otherGameNames = ({ id }: Game): Message =>
  message('game-other-names', { id: `id-${id}` });

const FAMILY_NAMES: Record<Family, MessageId & `family-${string}`> = {
  Klondike: 'family-klondike',
  Spider: 'family-spider',
  FreeCell: 'family-freecell',
  Pairing: 'family-pairing',
  Golf: 'family-golf',
  Yukon: 'family-yukon',
  'Forty Thieves': 'family-forty-thieves',
  Canfield: 'family-canfield',
  Gypsy: 'family-gypsy',
  "Baker's Dozen": 'family-bakers-dozen',
  'Beleaguered Castle': 'family-beleaguered-castle',
  Fan: 'family-fan',
  Montana: 'family-montana',
  Numerica: 'family-numerica',
  Raglan: 'family-raglan',
  Terrace: 'family-terrace',
  Other: 'family-other',
};

export const familyName = (family: Family): Message => message(FAMILY_NAMES[family]);

/** "Golf · 1 deck" */
export const gameKind = ({ family, rules: { decks } }: Game): Message =>
  family === 'Other'
    ? message('game-decks', { decks })
    : message('game-family-and-decks', { family: familyName(family), decks });

/** "draw 2, 3 passes". Undefined for the game as published. */
export function houseRulesName({ draw, passes }: HouseRules): Message | undefined {
  if (draw && passes) return message('house-rule-draw-and-passes', { draw, passes });
  if (draw) return message('house-rule-draw', { draw });
  return passes && message('house-rule-passes', { passes });
}

/** "Klondike (draw 2)" */
export function variantName(game: Game, changes: HouseRules): Message {
  const houseRules = houseRulesName(changes);
  return houseRules
    ? message('game-with-house-rules', { game: gameName(game), houseRules })
    : gameName(game);
}

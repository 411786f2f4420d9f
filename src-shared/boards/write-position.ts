import { isFaceDown, rankOf, RANKS, suitOf, SUITS, type Card } from '../cards/card';
import { faceName } from '../cards/names';
import type { Game } from '../games/game';
import { hasHouseRules, type HouseRules } from '../games/house-rules';
import { carriedRules } from '../games/own/own-game';
import { spellDeal } from '../rules/deal-cards';
import { midGameDeal } from '../rules/mid-game';
import type { Position } from '../rules/position';
import type { BroughtDeal } from './brought-deal';

/** The keys of its position line, in the order in which they are printed. */
export const lineOf = ({ houseRules, cards, moves, ...game }: BroughtDeal) => ({
  ...game,
  ...(hasHouseRules(houseRules) && { houseRules }),
  ...cards,
  ...(moves.length > 0 && { moves }),
});

/** As text that can be read back: in Freecell Solver's form if that says it all, else as a line. */
export function writePosition(game: Game, houseRules: HouseRules, position: Position): string {
  if (!game.own && isLikeFreeCell(position)) return `${writeColumns(position)}# game: ${game.id}\n`;
  const cards = spellDeal(position.ruleset, midGameDeal(position));
  const line = lineOf({ game: game.id, ...carriedRules(game), houseRules, cards, moves: [] });
  return `${JSON.stringify(line)}\n`;
}

function isLikeFreeCell({ ruleset }: Position): boolean {
  const { rules, piles, traits, capacities, counterIndexes, redeal } = ruleset;
  const [{ count, base, suits, ranks, step, order } = {}, other] = rules.foundations ?? [];
  const hasPlainHomes = count === 4 && base === 'A' && suits === 'suit' && ranks === 'up';
  return (
    piles.cells.length > 0 &&
    piles.cells.every((cell) => capacities[cell] === 1) &&
    hasPlainHomes &&
    traits.assumes.likePlaces &&
    ![step, order, other, redeal, rules.stock, rules.suits, rules.without].some(Boolean) &&
    piles.reserve.length + counterIndexes.size === 0
  );
}

/** Freecell Solver stops reading after the last column, so a comment there is safe. */
function writeColumns(position: Position): string {
  const { tableau, foundations, cells } = position.ruleset.piles;
  const namesIn = (pile: number) => position.cards(pile).map(writeCard);
  const tops = foundations
    .filter((pile) => position.height(pile))
    .map((pile) => position.top(pile));
  const homes = SUITS.map((suit, index) => {
    const top = tops.find((card) => suitOf(card) === index);
    return `${suit}-${top === undefined ? 0 : RANKS[rankOf(top)]}`;
  });
  return [
    ['Foundations:', ...homes],
    ['Freecells:', ...cells.map((cell) => namesIn(cell)[0] ?? '-')],
    ...tableau.map((pile) => [':', ...namesIn(pile)]),
  ]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

const writeCard = (card: Card) => (isFaceDown(card) ? `<${faceName(card)}>` : faceName(card));

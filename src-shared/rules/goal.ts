import type { Position } from './position';

/** How many cards are not yet where the goal wants them. The game is won at 0. */
export const cardsToGo = (position: Position): number => position.ruleset.cardsToGo(position);

export const isWon = (position: Position): boolean => cardsToGo(position) === 0;

export const cardsHome = (position: Position): number =>
  position.countIn(position.ruleset.piles.foundations);

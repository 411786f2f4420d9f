// Carrying cards from one pile to another, as far as it is the same in every game.
import { isFaceDown, turnedUp, type Card } from '../cards/card';
import type { PileHooks } from './hooks';
import { FROM_BOTTOM, fromOf, kindOf, type Move } from './move';
import type { Check } from './objection';
import type { Position } from './position';

/** Whether cards may be picked up from a pile at all. */
export function checkSource(position: Position, pile: number): Check {
  if (position.height(pile) === 0) return 'no-card';
  return position.ruleset.hooks[pile].checkSource?.(position, pile);
}

/** Whether a pile takes cards that are free to move together. */
export const checkTarget = (position: Position, from: number, to: number, count: number): Check =>
  position.ruleset.hooks[to].checkTarget(position, from, to, count);

export function checkTransfer(position: Position, from: number, to: number, count: number): Check {
  return (
    checkSource(position, from) ??
    (count > position.height(from) ? 'no-card' : undefined) ??
    position.ruleset.hooks[to].checkLift?.(position, from, to, count) ??
    checkTarget(position, from, to, count)
  );
}

function checkLift(position: Position, from: number, to: number, count: number): Check {
  if (from === to) return 'same-pile';
  return count > faceUpLength(position, from) ? 'face-down' : undefined;
}

/** The card that a transfer takes from one end of its pile. */
export const endCardOf = (position: Position, move: Move): Card =>
  kindOf(move) === FROM_BOTTOM ? position.cardAt(fromOf(move), 0) : position.top(fromOf(move));

export function faceUpLength(position: Position, pile: number): number {
  const height = position.height(pile);
  let length = 0;
  while (length < height && !isFaceDown(position.fromTop(pile, length + 1))) length++;
  return length;
}

export function transfer(position: Position, from: number, to: number, count: number): void {
  const { receive, onArrival } = position.ruleset.hooks[to];
  if (receive) return receive(position, from, to, count);
  position.transfer(from, to, count);
  onArrival?.(position, to);
  settle(position, from);
}

/** Does what the rules force once cards have left a pile. */
export function settle(position: Position, pile: number): void {
  if (position.height(pile) > 0) turnUpTop(position, pile);
  else position.ruleset.hooks[pile].onEmptied?.(position, pile);
}

export function turnUpTop(position: Position, pile: number): void {
  const top = position.top(pile);
  if (isFaceDown(top)) position.replace(pile, position.height(pile) - 1, turnedUp(top));
}

/** Does what the rules force after any move. */
export function followUp(position: Position): void {
  for (const effect of position.ruleset.followUps) effect(position);
}

const takesNoCards = (): Check => 'takes-no-cards';
const wantsNothing = () => false;

/** A pile that no mechanism has yet given any behaviour. */
export const plainPile = (): PileHooks => ({
  checkSource: undefined,
  checkLift,
  checkTarget: takesNoCards,
  receive: undefined,
  onArrival: undefined,
  onEmptied: undefined,
  wants: wantsNothing,
  sign: undefined,
  note: undefined,
  tallies: undefined,
  spread: undefined,
});

// For a game in which every card is placed before any goes home, to be built up in suit.
import { FACE_COUNT, faceOf, KING, NO_CARD, rankOf, suitOf, type Face } from '../../cards/card';
import type { Position } from '../position';
import type { TableCost } from './solving';

const SUITS = 4;
const NO_LIMIT = KING + 1;
const HOPELESS = 10_000;
/** What a card that lies over a lower one costs, in ranks. */
const RISE = 13;
const [UNREAD, READING, READ] = [0, 1, 2];

/** By face, the card that it lies on. */
const beneath = new Int8Array(FACE_COUNT);
const isPlaced = new Uint8Array(FACE_COUNT);
const state = new Uint8Array(FACE_COUNT);
/** By face and suit, the lowest rank that cannot go home before that face has. */
const firstHeld = new Uint8Array(FACE_COUNT * SUITS);

/** False if the card waits, through the cards that it holds up, for itself. */
function read(face: Face): boolean {
  if (state[face] !== UNREAD) return state[face] === READ;
  state[face] = READING;
  firstHeld.fill(NO_LIMIT, face * SUITS, (face + 1) * SUITS);
  firstHeld[face * SUITS + suitOf(face)] = rankOf(face);
  if (
    !holdsUp(face, beneath[face]) ||
    !holdsUp(face, rankOf(face) < KING ? face + SUITS : NO_CARD)
  ) {
    return false;
  }
  state[face] = READ;
  return true;
}

function holdsUp(face: Face, later: Face): boolean {
  if (later === NO_CARD) return true;
  if (!read(later)) return false;
  for (let suit = 0; suit < SUITS; suit++) {
    const slot = face * SUITS + suit;
    firstHeld[slot] = Math.min(firstHeld[slot], firstHeld[later * SUITS + suit]);
  }
  return true;
}

function notePlaced(position: Position, piles: readonly number[]): void {
  for (const pile of piles) {
    for (let index = position.height(pile) - 1; index >= 0; index--) {
      const face = faceOf(position.cardAt(pile, index));
      isPlaced[face] = 1;
      if (index > 0 && pile < position.ruleset.piles.tableau.length) {
        beneath[face] = faceOf(position.cardAt(pile, index - 1));
      }
    }
  }
}

/** Piles that only ever fall in rank always come out, and last longest if each falls by little. */
function ranksSpent(position: Position): number {
  let spent = 0;
  for (const pile of position.ruleset.piles.tableau) {
    let lowest = NO_LIMIT;
    for (let index = 0; index < position.height(pile); index++) {
      const rank = rankOf(position.cardAt(pile, index));
      if (rank > lowest) spent += RISE;
      else lowest = rank;
    }
    spent += NO_LIMIT - lowest;
  }
  return spent;
}

/** The fewer the piles on which each card still to come could lie, the higher. It reads no hidden card. */
export const roomToPlace: TableCost = (position, { blocks }) => {
  const { tableau, foundations } = position.ruleset.piles;
  beneath.fill(NO_CARD);
  isPlaced.fill(0);
  state.fill(UNREAD);
  notePlaced(position, tableau);
  notePlaced(position, foundations);
  for (let ace = 0; ace < SUITS; ace++) if (!read(ace)) return HOPELESS;
  let cost = position.ruleset.cardsToGo(position) + ranksSpent(position) * blocks;
  for (let face = 0; face < FACE_COUNT; face++) {
    if (isPlaced[face]) continue;
    let piles = 0;
    for (const pile of tableau) {
      const top = position.top(pile);
      if (top === NO_CARD || rankOf(face) < firstHeld[faceOf(top) * SUITS + suitOf(face)]) piles++;
    }
    cost += blocks / (0.05 + piles * piles);
  }
  return cost;
};

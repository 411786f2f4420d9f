// Which cards are shaded, and which are lit because the player is looking for them.
import { JOKER, rankOf, suitOf } from '#shared/cards/card';
import type { MoveView } from '#shared/play/view';
import type { Tint } from '../../deck/deck';
import { inSight, type LaidCard, type Scene } from './scene';

/** A rank, a suit, or with both a card. */
export interface Sought {
  rank?: number;
  suit?: number;
}

/** Only what the player could see by looking: not a card under the top of a squared pile. */
export function findCards({ piles }: Scene, { rank, suit }: Sought): LaidCard[] {
  if (rank === undefined && suit === undefined) return [];
  const matches = ({ face }: LaidCard) =>
    face !== null &&
    face !== JOKER &&
    rankOf(face) === (rank ?? rankOf(face)) &&
    suitOf(face) === (suit ?? suitOf(face));
  return [...piles.values()].flatMap((pile) =>
    pile.cards.slice(-(inSight(pile) ?? pile.cards.length)).filter(matches),
  );
}

/** Those that others hold down. One that is free, but has nowhere to go just now, is not stuck. */
export function stuckCards({ piles }: Scene, moves: readonly MoveView[]): LaidCard[] {
  const canMove = ({ id, pile, depth }: LaidCard) =>
    moves.some(
      ({ from, count, alone, cards }) =>
        cards?.includes(id) ?? (from === pile && (alone ? depth === count : depth <= count)),
    );
  return [...piles.values()].flatMap(({ view: { group }, place, cards }) =>
    group === undefined
      ? []
      : cards
          .slice(place.freeBottom ? 1 : 0, -group)
          .filter((card) => card.face !== null && !canMove(card)),
  );
}

export function tintsOf(scene: Scene, stuck: LaidCard[] = [], found: LaidCard[] = []) {
  const tints = new Map<number, Tint>();
  for (const id of scene.cards.keys()) if (scene.isOutOfPlay(id)) tints.set(id, 'shaded');
  for (const { id } of stuck) tints.set(id, 'shaded');
  for (const { id } of found) tints.set(id, 'found');
  return tints;
}

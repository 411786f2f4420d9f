// From gestures to notation, with nothing to go on but the view's legal moves.
import { bestOf, overlapArea, type Box } from '#shared/layout/geometry';
import type { Gestures } from '#shared/play/gestures';
import type { MoveView } from '#shared/play/view';
import type { Hit, LaidCard, LaidPile, Scene } from '../scene/scene';

/** The top cards of one pile, taken up together, from bottom to top; or one drawn from under them. */
export interface Grip {
  pile: string;
  cards: LaidCard[];
  /** It is the bottom card of a pile whose bottom card is free. */
  isBottom?: boolean;
}

const involves = ({ kind, from, to }: MoveView, pile: string) =>
  kind === 'pair' ? from === pile || to === pile : from === pile;

export const movesFrom = (moves: MoveView[], pile: string): MoveView[] =>
  moves.filter((move) => involves(move, pile));

export const largestGroup = (moves: MoveView[], pile: string): number =>
  Math.max(1, ...movesFrom(moves, pile).map(({ count }) => count));

/** The legal move onto each pile that would take the grip, or any grip of that pile. */
export function targetsOf(
  { moves, scene }: { moves: MoveView[]; scene: Scene },
  grip: Grip,
  anyCount = false,
): Map<string, string> {
  const { depth } = grip.cards[0];
  const isDrawnOut = depth > grip.cards.length;
  const fits = ({ count, kind, alone }: MoveView) =>
    (kind === 'pair' ? 1 : count) === depth && Boolean(alone) === isDrawnOut;
  const own = movesFrom(moves, grip.pile);
  // Later entries replace earlier ones, so the grip as it is comes last.
  const chosen = [...(anyCount ? own.filter(({ alone }) => !alone) : []), ...own.filter(fits)];
  return new Map([
    ...(grip.cards.length === 1 ? setsOfTwo(moves, grip.cards[0], scene) : []),
    ...chosen.map(({ move, from, to }) => [(to === grip.pile ? from : to) ?? '', move] as const),
  ]);
}

/** A set that one drag can make: the card alone onto its pile, or onto its only partner. */
function setsOfTwo(moves: MoveView[], { id, pile }: LaidCard, scene: Scene) {
  return moves.flatMap(({ move, to, cards = [] }) => {
    const partner = scene.cards.get(cards.find((other) => other !== id) ?? -1);
    if (!cards.includes(id) || cards.length > 2 || partner?.pile === pile) return [];
    return [[partner?.pile ?? to ?? '', move] as const];
  });
}

/** What a press takes up, if anything can be lifted there. */
export function gripAt({ pile, card }: Hit, scene: Scene, moves: MoveView[]): Grip | undefined {
  if (!card) return undefined;
  if (pile.place.freeBottom && card.height === 0) {
    return { pile: pile.name, cards: [card], isBottom: card.depth > 1 };
  }
  const isStuck = movesFrom(moves, pile.name).length === 0;
  if (isStuck && (scene.isCovered(pile) || pile.view.role === 'stock')) return undefined;
  const isDrawnOut = ({ alone, count }: MoveView) => alone && count === card.depth;
  if (movesFrom(moves, pile.name).some(isDrawnOut)) return { pile: pile.name, cards: [card] };
  const isSpread = ['down', 'left', 'right', 'arc'].includes(pile.place.spread);
  const isWhole = !isSpread || pile.view.role === 'stock';
  const cards = pile.cards.slice(-(isWhole ? largestGroup(moves, pile.name) : card.depth));
  return cards[0].face === null ? undefined : { pile: pile.name, cards };
}

/** The move that a gesture means, legal or not. */
export function spell(grip: Grip, target: LaidPile, { pairs }: Gestures): string {
  const count = grip.cards.length;
  const { depth } = grip.cards[0];
  if (depth > count && !grip.isBottom) return `${grip.pile}-${target.name}@${depth}`;
  const isPair =
    pairs && count === 1 && target.cards.length > 0 && target.view.role !== 'foundation';
  const from = grip.isBottom ? `${grip.pile}^` : grip.pile;
  if (isPair) return `${from}+${target.name}`;
  return `${from}-${target.name}${count > 1 ? `:${count}` : ''}`;
}

/**
 * The pile that a card let go at `box` is meant for: the legal one that it overlaps most, or else
 * any that it overlaps more than its own. Aiming at one foundation is aiming at them all.
 */
export function dropTarget(
  box: Box,
  grip: Grip,
  scene: Scene,
  targets: ReadonlyMap<string, string>,
): LaidPile | undefined {
  const touched = scene.pilesInPlay.filter(({ place }) => overlapArea(box, place.room) > 0);
  // The bare felt at the end of a pile counts too, but for less than its cards.
  const overlap = (pile: LaidPile) =>
    overlapArea(box, scene.pileBox(pile)) + overlapArea(box, pile.place.room) / 4;
  const nearest = bestOf(touched.toReversed(), overlap);
  const legal = bestOf(
    touched.filter(({ name }) => targets.has(name)),
    overlap,
  );
  if (nearest?.name === grip.pile) {
    // A card put back where it was may still brush a neighbour.
    return legal && overlap(legal) > overlap(nearest) / 3 ? legal : undefined;
  }
  const isHome = (pile?: LaidPile) => pile?.view.role === 'foundation';
  const sibling = isHome(nearest)
    ? scene.pilesInPlay.find((pile) => isHome(pile) && targets.has(pile.name))
    : undefined;
  return legal ?? sibling ?? nearest;
}

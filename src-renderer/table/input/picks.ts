// Picking cards one by one until they make a set, with nothing to go on but the legal moves.
import type { MoveView } from '#shared/play/view';
import type { Hit, LaidCard, Scene } from '../scene/scene';
import type { TableState } from './hand';

interface CardSet {
  move: string;
  to: string | null;
  cards: LaidCard[];
}

/** What a pick leads to. `picked` is what stays picked if there is no `move`, or it is refused. */
interface Outcome {
  picked: LaidCard[];
  move?: string;
  isCovered?: boolean;
}

const topOf = ({ piles }: Scene, name: string | null) =>
  piles.get(name ?? '')?.cards.slice(-1) ?? [];

function cardsOf({ kind, from, to, cards }: MoveView, scene: Scene): LaidCard[] {
  if (cards) return cards.flatMap((id) => scene.cards.get(id) ?? []);
  if (kind === 'pair') return [...topOf(scene, from), ...topOf(scene, to)];
  return scene.piles.get(to ?? '')?.place.spent ? topOf(scene, from) : [];
}

/** Pairs and lone discards are sets like the others. */
const setsIn = ({ moves, scene }: TableState): CardSet[] =>
  moves.map((view) => ({ move: view.move, to: view.to, cards: cardsOf(view, scene) }));

const holdsAll = ({ cards }: CardSet, picked: LaidCard[]) =>
  picked.every((card) => cards.includes(card));

const largerSets = (picked: LaidCard[], state: TableState) =>
  setsIn(state).filter((set) => set.cards.length > picked.length && holdsAll(set, picked));

/** The legal move of just these cards. */
export const setOf = (picked: LaidCard[], state: TableState): CardSet | undefined =>
  picked.length === 0
    ? undefined
    : setsIn(state).find((set) => set.cards.length === picked.length && holdsAll(set, picked));

export const cardsInSets = ({ moves, scene }: TableState): LaidCard[] =>
  moves.filter(({ kind }) => kind === 'set').flatMap((move) => cardsOf(move, scene));

const isOnTableau = ({ pile }: LaidCard, { piles }: Scene) =>
  piles.get(pile)?.view.role === 'tableau';

export function isPickable({ pile, card }: Hit, { gestures, scene }: TableState): boolean {
  const { role } = pile.view;
  if (!gestures.sets || !card || role === 'stock' || role === 'foundation') return false;
  return gestures.sets === 'aimed' || (card.face !== null && !scene.isCovered(pile));
}

/** The cards that could be picked next. */
export function mateRings(picked: LaidCard[], state: TableState): LaidCard[] {
  if (picked.length === 0) return [];
  const { sets } = state.gestures;
  const mates = largerSets(picked, state).flatMap(({ cards }) => {
    if (sets === 'any') return cards;
    if (sets === 'aimed') return cards.length === picked.length + 1 ? cards.slice(0, 1) : [];
    const ends = [cards[0], cards[cards.length - 1]];
    return ends.some((end) => picked.includes(end)) ? ends : [];
  });
  return [...new Set(mates)].filter((card) => !picked.includes(card));
}

export function afterPick(
  picked: LaidCard[],
  card: LaidCard,
  state: TableState,
  suggested?: MoveView,
): Outcome {
  const { gestures, scene } = state;
  if (gestures.sets === 'aimed' && isOnTableau(card, scene)) {
    return aim(picked, topOf(scene, card.pile)[0], state, suggested);
  }
  const isLine = gestures.sets === 'ends';
  if (picked.includes(card)) {
    const rest = isLine ? [] : picked.filter((other) => other !== card);
    return { picked: rest, move: setOf(picked, state)?.move };
  }
  const next = isLine ? stretchOver([...picked, card], scene) : [...picked, card];
  const canGrow = gestures.sets === 'aimed' || largerSets(next, state).length > 0;
  const whole = setOf(next, state);
  if (whole && (!canGrow || (isLine && next.length > 1))) return { picked: [], move: whole.move };
  if (canGrow) return { picked: next };
  // A card that makes a move by itself needs no other.
  const alone = picked.length > 0 && !isLine ? setOf([card], state) : undefined;
  if (alone) return { picked: [], move: alone.move };
  const move = spellPicks(next, state);
  if (!move) return { picked, isCovered: true };
  // After a mismatch, the last card is the one that the player is now looking at.
  return {
    picked: spellPicks([card], state) ? [card] : [],
    move: next.length > 1 ? move : undefined,
  };
}

/** A target with no card picked takes the hinted move, or else the first that the game lists. */
function aim(
  picked: LaidCard[],
  target: LaidCard,
  state: TableState,
  suggested?: MoveView,
): Outcome {
  if (picked.length > 0) return { picked, move: spellPicks([target, ...picked], state) };
  const moves = [...(suggested ? [suggested] : []), ...state.moves];
  const hand = state.scene.views
    .filter(({ role }) => role === 'reserve')
    .flatMap(({ name }) => topOf(state.scene, name));
  const legal = moves.find(({ cards }) => cards?.includes(target.id));
  return { picked, move: legal?.move ?? spellPicks([target, ...hand], state) };
}

function stretchOver(cards: LaidCard[], scene: Scene): LaidCard[] {
  const layers = cards.map(({ layer }) => layer);
  const [first, last] = [Math.min(...layers), Math.max(...layers)];
  return [...scene.cards.values()].filter(({ layer }) => layer >= first && layer <= last);
}

/** The move that these cards mean, legal or not. Undefined if one lies too deep to be named. */
export function spellPicks(picked: LaidCard[], state: TableState): string | undefined {
  const legal = setOf(picked, state);
  if (legal) return legal.move;
  const { piles } = state.scene;
  const isReached = ({ pile, depth }: LaidCard) =>
    picked.filter((other) => other.pile === pile && other.depth <= depth).length === depth;
  const buried = picked.filter((card) => !isReached(card));
  if (!buried.every(({ pile, height }) => height === 0 && piles.get(pile)?.place.freeBottom)) {
    return undefined;
  }
  const names = [
    ...buried.map(({ pile }) => `${pile}^`),
    ...picked.filter(isReached).map(({ pile }) => pile),
  ];
  if (names.length === 1)
    return `${names[0]}-${[...piles.values()].find(({ place }) => place.spent)?.name}`;
  return state.gestures.sets === 'ends' ? `${names[0]}..${names.at(-1)}` : names.join('+');
}

// The table in words, for screen readers.
import type { TableUpdate } from '#shared/bridge/table';
import { cardWords, rankWord, suitWord, withArticle } from '#shared/cards/names';
import type { CardView, MoveView, Placeholder, PositionView } from '#shared/play/view';
import { countOf } from '../text/format';
import { captionOf } from './captions';
import type { Grip } from './moves';
import type { LaidCard, LaidPile, Scene } from './scene';

/** Beyond this many, automatic moves are counted rather than read out. */
const MOVES_SPOKEN = 4;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const sentences = (parts: string[]) => parts.map((part) => `${capitalised(part)}.`).join(' ');

export const cardName = ({ face }: CardView): string =>
  face === null ? 'face-down card' : cardWords(face);

function pileName({ name, view, place }: LaidPile, { piles }: Scene): string {
  if (view.role === 'stock' || view.role === 'waste') return view.role;
  const isOnly = !piles.has(`${name[0]}2`);
  const noun = view.role !== 'tableau' ? view.role : place.spread === 'down' ? 'column' : 'pile';
  return isOnly ? noun : `${noun} ${name.slice(1)}`;
}

function emptiness(takes: Placeholder): string {
  if (takes.kind === 'recycle') return 'empty, can be turned over';
  if (takes.kind !== 'rank') return 'empty';
  const suit = takes.suit === undefined ? '' : ` of ${suitWord(takes.suit)}`;
  return `empty, takes ${withArticle(rankWord(takes.rank))}${suit}`;
}

/** All that a sighted player can tell of a pile, top card first. */
export function describePile(pile: LaidPile, scene: Scene, view: PositionView): string {
  const { cards, place } = pile;
  const inSight = { squared: 1, deals: 1, tucked: 1, packet: pile.view.spread ?? 1 }[
    place.spread as string
  ];
  const shown = cards
    .slice(-Math.max(1, inSight ?? cards.length))
    .filter(({ face }) => face !== null);
  const rest = cards.length - shown.length;
  const contents = [
    ...(cards.length === 0 ? [emptiness(pile.view.placeholder)] : shown.toReversed().map(cardName)),
    ...(rest === 0
      ? []
      : [
          shown.length === 0
            ? countOf(rest, 'card')
            : `${rest} ${inSight ? 'beneath' : 'face down'}`,
        ]),
    ...(scene.isCovered(pile) ? ['covered'] : []),
    ...captionOf(pile, view).filter((line) => !/^\d+( cards?)?$/.test(line)),
  ];
  return `${capitalised(pileName(pile, scene))}: ${contents.join(', ')}`;
}

const groupName = (cards: readonly LaidCard[]) =>
  cards.length > 1 ? `${cardName(cards[0])} and ${cards.length - 1} more` : cardName(cards[0]);

export function describeGrip(grip: Grip, targets: string[], scene: Scene): string {
  const names = targets
    .flatMap((name) => scene.piles.get(name) ?? [])
    .map((pile) => pileName(pile, scene));
  const places = names.length > 0 ? `can go to ${names.join(', ')}` : 'it has nowhere to go';
  return sentences([`picked up ${groupName(grip.cards)}`, places]);
}

/** Where a suggested move is to be found. Nothing for a draw or a redeal. */
export function describeRoute({ kind, from, to }: MoveView, scene: Scene): string {
  const [source, target] = [scene.piles.get(from ?? ''), scene.piles.get(to ?? '')];
  if (!source || !target) return '';
  const link = kind === 'pair' ? 'and' : 'to';
  return sentences([`${pileName(source, scene)} ${link} ${pileName(target, scene)}`]);
}

/** What one move did, from the scenes on either side of it. */
function describePassage(before: Scene, after: Scene): string[] {
  const arrivals = [...after.piles.values()]
    .map((pile) => ({
      pile,
      cards: pile.cards.filter(({ id }) => before.cards.get(id)?.pile !== pile.name),
    }))
    .filter(({ cards }) => cards.length > 0);
  const moves = arrivals.map(({ pile, cards }) => {
    if (pile.name === 's') return `${countOf(cards.length, 'card')} back to the stock`;
    const sources = new Set(cards.map(({ id }) => before.cards.get(id)?.pile));
    if (pile.name === 'w' && sources.has('s')) return `drew ${cardName(cards[cards.length - 1])}`;
    const what =
      sources.size === 2 && cards.length === 2
        ? cards.map(cardName).join(' and ')
        : groupName(cards);
    return `${what} to ${pileName(pile, after)}`;
  });
  const turned = [...after.cards.values()].filter(({ id, face, pile }) => {
    const was = before.cards.get(id);
    return face !== null && was?.face === null && was.pile === pile;
  });
  return [
    ...(moves.length > 13 ? ['the cards were dealt again'] : moves),
    ...turned.map((card) => `turned up ${cardName(card)}`),
  ];
}

/** `scenes` run from the one before the update to the one after it. */
export function describeUpdate(
  { cause, view }: TableUpdate,
  gameName: string,
  scenes: Scene[],
): string {
  if (cause === 'status') return '';
  if (cause === 'deal' || cause === 'resume') return sentences([`${gameName}, deal ${view.deal}`]);
  const passages = scenes.slice(1).map((scene, index) => describePassage(scenes[index], scene));
  const unspoken = passages.slice(MOVES_SPOKEN).filter((parts) => parts.length > 0).length;
  return sentences([
    ...(cause === 'move' ? [] : [cause === 'undo' ? 'undone' : 'redone']),
    ...passages.slice(0, MOVES_SPOKEN).flat(),
    ...(unspoken > 0 ? [countOf(unspoken, 'more move')] : []),
    ...(view.status === 'won' ? ['you won'] : []),
  ]);
}

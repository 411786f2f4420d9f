import { cardName } from '#shared/cards/words';
import { message, type Message } from '#shared/messages/message';
import type { PileView, PositionView } from '#shared/play/view';

const cardIn = ({ cards }: PileView, depth: number) => cardName(cards.at(-depth)?.face ?? null);

/** A legal move as an instruction, as in "Move the five of hearts to the six of spades". */
export function moveWords(move: string, view: PositionView): Message {
  const { moves, piles, foundationHolds } = view;
  const legal = moves.find((each) => each.move === move);
  const pileNamed = (name?: string | null) => piles.find((pile) => pile.name === name);
  const [from, to] = [pileNamed(legal?.from), pileNamed(legal?.to)];
  if (legal?.kind === 'redeal') return message('move-redeal');
  if (legal?.cards) return setWords(move, legal.cards, view);
  if (!legal || !from || !to) {
    if (pileNamed('s')?.cards.length === 0 && view.passesLeft !== null)
      return message('move-turn-stock');
    return message(pileNamed('w') || foundationHolds === 'draws' ? 'move-draw' : 'move-deal');
  }
  const other = cardIn(to, 1);
  if (legal.kind === 'pair') return message('move-pair', { card: cardIn(from, 1), other });
  const card = cardIn(from, legal.count);
  if (to.role === 'foundation') {
    return legal.count > 1 && !legal.alone ? message('move-run-home') : homeWords(card, view);
  }
  if (to.role === 'cell') return message('move-to-cell', { card });
  if (to.cards.at(-1)?.face === null) return message('move-to-its-place', { card });
  return to.cards.length > 0
    ? message('move-to-card', { card, other })
    : message('move-to-space', { card });
}

const homeWords = (card: Message, { foundationHolds }: PositionView) =>
  message(foundationHolds === 'discards' ? 'move-to-discards' : 'move-to-foundation', { card });

function setWords(move: string, ids: number[], view: PositionView): Message {
  const all = view.piles.flatMap(({ cards }) => cards);
  const names = ids.map((id) => cardName(all.find((card) => card.id === id)?.face ?? null));
  const [card] = names;
  if (names.length === 1) return homeWords(card, view);
  if (move.includes('..')) return message('move-stretch', { card, other: names[names.length - 1] });
  return message('move-set', {
    cards: names.map((each) => message('move-set-card', { card: each })),
  });
}

import { cardName } from '#shared/cards/words';
import { message, type Message } from '#shared/messages/message';
import type { PileView, PositionView } from '#shared/play/view';

const cardIn = ({ cards }: PileView, depth: number) => cardName(cards.at(-depth)?.face ?? null);

/** A legal move as an instruction, as in "Move the five of hearts to the six of spades". */
export function moveWords(move: string, { moves, piles }: PositionView): Message {
  const legal = moves.find((each) => each.move === move);
  const pileNamed = (name?: string | null) => piles.find((pile) => pile.name === name);
  const [from, to] = [pileNamed(legal?.from), pileNamed(legal?.to)];
  if (legal?.kind === 'redeal') return message('move-redeal');
  if (legal?.cards) return setWords(move, legal.cards, piles);
  if (!legal || !from || !to) {
    if (pileNamed('s')?.cards.length === 0) return message('move-turn-stock');
    return message(pileNamed('w') ? 'move-draw' : 'move-deal');
  }
  const other = cardIn(to, 1);
  if (legal.kind === 'pair') return message('move-pair', { card: cardIn(from, 1), other });
  const card = cardIn(from, legal.count);
  if (to.role === 'foundation') return message('move-to-foundation', { card });
  if (to.role === 'cell') return message('move-to-cell', { card });
  return to.cards.length > 0
    ? message('move-to-card', { card, other })
    : message('move-to-space', { card });
}

function setWords(move: string, ids: number[], piles: PileView[]): Message {
  const all = piles.flatMap(({ cards }) => cards);
  const names = ids.map((id) => cardName(all.find((card) => card.id === id)?.face ?? null));
  const [card] = names;
  if (names.length === 1) return message('move-to-foundation', { card });
  if (move.includes('..')) return message('move-stretch', { card, other: names[names.length - 1] });
  return message('move-set', {
    cards: names.map((each) => message('move-set-card', { card: each })),
  });
}

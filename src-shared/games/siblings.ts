import { message, type Message } from '../messages/message';

/** One of the few games that players think of as a single game with a switch. */
export interface Sibling {
  id: string;
  /** What sets it apart from the others. */
  label: Message;
}

const draw = (id: string, count: number) => ({ id, label: message('sibling-draw', { count }) });
const suits = (id: string, count: number) => ({ id, label: message('sibling-suits', { count }) });
const cells = (id: string, count: number) => ({ id, label: message('sibling-cells', { count }) });
const draws = (id: string) => [draw(id, 1), draw(`${id}-draw-3`, 3)];
const suitsOf = (id: string) => [suits(`${id}-1-suit`, 1), suits(`${id}-2-suits`, 2), suits(id, 4)];
const relaxing = (id: string) => [
  { id, label: message('sibling-classic') },
  { id: `relaxed-${id}`, label: message('sibling-relaxed') },
];

/** No more than three to a set, so that they fit in a row on a tile. */
export const SIBLINGS: readonly (readonly Sibling[])[] = [
  [...draws('klondike'), { id: 'klondike-vegas', label: message('sibling-vegas') }],
  suitsOf('spider'),
  [cells('freecell', 4), cells('freecell-3-cells', 3), cells('freecell-2-cells', 2)],
  relaxing('pyramid'),
  relaxing('golf'),
  draws('double-klondike'),
  draws('triple-klondike'),
  draws('quadruple-klondike'),
  suitsOf('big-spider'),
];

/** With the game itself among them. Empty for a game that stands alone. */
export const siblingsOf = (game: string): readonly Sibling[] =>
  SIBLINGS.find((set) => set.some(({ id }) => id === game)) ?? [];

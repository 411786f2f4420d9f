import { message, type Message } from '../messages/message';

/** One of the few games that players think of as a single game with a switch. */
export interface Sibling {
  id: string;
  /** What sets it apart from the others. */
  label: Message;
  /** Stands for the label after the set's `counts`. */
  count?: number;
}

export interface SiblingSet {
  /** The game whose name they all go by. */
  base: string;
  /** What the siblings have more or fewer of. */
  counts?: Message;
  /** No more than three, so that they fit in a row on a tile and in the toolbar. */
  siblings: readonly Sibling[];
}

function counting(what: 'draw' | 'suits' | 'cells', base: string, ids: [string, number][]) {
  const siblings = ids.map(([suffix, count]) => ({
    id: base + suffix,
    label: message(`sibling-${what}`, { count }),
    count,
  }));
  return { base, counts: message(`siblings-${what}`), siblings };
}

const draws = (id: string) =>
  counting('draw', id, [
    ['', 1],
    ['-draw-3', 3],
  ]);
const suits = (id: string) =>
  counting('suits', id, [
    ['-1-suit', 1],
    ['-2-suits', 2],
    ['', 4],
  ]);
const relaxing = (base: string) => ({
  base,
  siblings: [
    { id: base, label: message('sibling-classic') },
    { id: `relaxed-${base}`, label: message('sibling-relaxed') },
  ],
});
const KLONDIKE = draws('klondike');
const VEGAS = { id: 'klondike-vegas', label: message('sibling-vegas') };

export const SIBLING_SETS: readonly SiblingSet[] = [
  { ...KLONDIKE, siblings: [...KLONDIKE.siblings, VEGAS] },
  suits('spider'),
  counting('cells', 'freecell', [
    ['', 4],
    ['-3-cells', 3],
    ['-2-cells', 2],
  ]),
  relaxing('pyramid'),
  relaxing('golf'),
  draws('double-klondike'),
  draws('triple-klondike'),
  draws('quadruple-klondike'),
  suits('big-spider'),
];

export const siblingSetOf = (game: string): SiblingSet | undefined =>
  SIBLING_SETS.find(({ siblings }) => siblings.some(({ id }) => id === game));

/** With the game itself among them. Empty for a game that stands alone. */
export const siblingsOf = (game: string): readonly Sibling[] => siblingSetOf(game)?.siblings ?? [];

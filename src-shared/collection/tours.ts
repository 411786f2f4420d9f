/** A few related games each, in the order in which they are best met. Any order finishes a tour. */
export const TOURS = [
  {
    id: 'klondike',
    games: ['klondike', 'klondike-draw-3', 'klondike-turn-three', 'klondike-vegas'],
  },
  { id: 'golf', games: ['tripeaks', 'relaxed-golf', 'golf', 'black-hole'] },
  { id: 'cells', games: ['freecell', 'bakers-game', 'eight-off', 'seahaven-towers'] },
  { id: 'pairs', games: ['relaxed-pyramid', 'pyramid', 'monte-carlo', 'nestor'] },
  { id: 'spider', games: ['spider-1-suit', 'spider-2-suits', 'relaxed-spider', 'spider'] },
  { id: 'yukon', games: ['moosehide', 'yukon', 'alaska', 'russian-solitaire'] },
] as const;

export type Tour = (typeof TOURS)[number];

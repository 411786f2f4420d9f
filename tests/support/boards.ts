const RANKS = 'A23456789TJQK';

export const suitUpTo = (top: string, suit: string): string[] =>
  RANKS.slice(0, RANKS.indexOf(top) + 1)
    .split('')
    .map((rank) => rank + suit);

const foundations = ['C', 'D', 'H', 'S'].map((suit) => suitUpTo('J', suit));

/** Eight cards go home, once the king of clubs has made way for its queen. */
export const FREECELL_ENDING = {
  game: 'freecell',
  midGame: true,
  tableau: [['KS', 'QH'], ['KH', 'QS'], ['KD'], ['QC', 'KC']],
  cells: [['QD']],
  foundations,
};

export const KLONDIKE_ENDING = {
  game: 'klondike',
  midGame: true,
  tableau: [['KS'], ['QC', 'KC'], ['QS', 'KH']],
  faceDown: [0, 1, 1],
  stock: ['QH'],
  waste: ['QD', 'KD'],
  foundations,
};

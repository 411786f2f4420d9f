import { readFileSync } from 'node:fs';

/** A board in each form, and the game that it is of. */
export const BOARDS = {
  'freecell-617.txt': 'freecell',
  'freecell-solver.txt': 'freecell',
  'pysolfc.board': 'freecell',
  'klondike-digits.txt': 'klondike',
  'klondike-talon.txt': 'klondike',
  'minimal-klondike.txt': 'klondike',
  'solvitaire.json': 'klondike',
  'solitaire-player.txt': 'pyramid',
  'black-hole.txt': 'black-hole',
  'golf.txt': 'golf',
};

export const boardText = (name: keyof typeof BOARDS): string =>
  readFileSync(`tests/fixtures/boards/${name}`, 'utf8').replaceAll('\r', '');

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

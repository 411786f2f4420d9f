import { family } from '../entry';
import { built, down, each, faceUp, up, wrapping } from '../shorthand';

export const TERRACE_GAMES = family('Terrace', [
  {
    id: 'terrace',
    name: 'Terrace',
    tier: 2,
    decks: 2,
    tableau: {
      piles: faceUp([1, 1, 1, 1, 0, 0, 0, 0, 0]),
      build: wrapping(down('alternate')),
      groups: 'single',
      spaces: 'any',
      refill: { from: ['waste', 'stock'] },
    },
    foundations: [built(8, 'chosen', wrapping(up('alternate')), { chosenFrom: 'tableau' })],
    stock: { to: 'waste', draw: 1, passes: 1 },
    reserve: { piles: faceUp([11]), homeOnly: true },
    goal: 'all-home',
  },
  {
    id: 'blondes-and-brunettes',
    name: 'Blondes and Brunettes',
    like: 'terrace',
    tableau: { piles: faceUp(each(9, 1)) },
    foundations: { base: 'dealt', dealt: 1, chosenFrom: null },
    reserve: { piles: faceUp([10]) },
  },
  {
    id: 'falling-star',
    name: 'Falling Star',
    like: 'blondes-and-brunettes',
    reserve: { piles: faceUp([11]) },
  },
  {
    id: 'generals-patience',
    name: "General's Patience",
    like: 'terrace',
    foundations: { suits: 'suit' },
    reserve: { piles: faceUp([13]) },
  },
  {
    id: 'queen-of-italy',
    name: 'Queen of Italy',
    like: 'terrace',
    tableau: { refill: null },
    takeBack: true,
    corrections: [{ takeBack: 'above-starter' }],
  },
  { id: 'signora', name: 'Signora', like: 'terrace', tableau: { piles: faceUp(each(9, 1)) } },
  {
    id: 'madame',
    name: 'Madame',
    like: 'terrace',
    decks: 3,
    tableau: { piles: faceUp(each(10, 1)) },
    foundations: { count: 12 },
    reserve: { piles: faceUp([15]) },
  },
  {
    id: 'wood',
    name: 'Wood',
    like: 'blondes-and-brunettes',
    tableau: { spacesFromWaste: true, refill: null },
  },
]);

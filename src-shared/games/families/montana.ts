import { family } from '../entry';
import { each, faceUp } from '../shorthand';

export const MONTANA_GAMES = family('Montana', [
  {
    id: 'montana',
    name: 'Montana',
    aliases: ['Gaps', 'Vacancies'],
    tier: 1,
    decks: 1,
    without: ['AC', 'AD', 'AH', 'AS'],
    dealing: 'aces-out',
    tableau: {
      piles: faceUp(each(52, 1)),
      shape: { kind: 'grid', rows: 4, columns: 13 },
      play: 'gaps',
      groups: 'single',
      spaces: '2',
    },
    redeal: { kind: 'gaps', count: 2 },
    goal: 'rows',
  },
  {
    id: 'spaces',
    name: 'Spaces',
    aliases: ['Addiction'],
    tier: 2,
    like: 'montana',
    redeal: { kind: 'scattered-gaps' },
  },
  {
    id: 'blue-moon',
    name: 'Blue Moon',
    aliases: ['Rangoon'],
    tier: 2,
    like: 'montana',
    dealing: 'aces-to-first-column',
    tableau: {
      piles: each(4, faceUp([0, ...each(13, 1)])).flat(),
      shape: { kind: 'grid', rows: 4, columns: 14 },
      spaces: 'A',
    },
    without: null,
  },
  {
    id: 'double-montana',
    name: 'Double Montana',
    like: 'montana',
    decks: 2,
    without: ['AC', 'AD', 'AH', 'AS', 'AC', 'AD', 'AH', 'AS'],
    tableau: { piles: faceUp(each(104, 1)), shape: { kind: 'grid', rows: 8, columns: 13 } },
  },
  {
    id: 'red-moon',
    name: 'Red Moon',
    like: 'blue-moon',
    dealing: 'aces-in-first-column',
    tableau: { piles: each(4, faceUp([1, 0, ...each(12, 1)])).flat() },
  },
  {
    id: 'double-blue-moon',
    name: 'Double Blue Moon',
    like: 'blue-moon',
    decks: 2,
    tableau: {
      piles: each(8, faceUp([0, ...each(13, 1)])).flat(),
      shape: { kind: 'grid', rows: 8, columns: 14 },
    },
  },
]);

/**
 * Percent of deals winnable with every card known, and the half-width of its 95% interval, from
 * C. Blake and I. Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games",
 * JAIR 85 (2026), CC BY 4.0.
 */
export interface Published {
  game: string;
  percent: number;
  within: number;
  /** Where our rules differ in one detail, which way that can move the share. */
  ours?: 'easier' | 'harder';
}

const rows = (list: [string, number, number][], ours?: Published['ours']): Published[] =>
  list.map(([game, percent, within]) => ({ game, percent, within, ours }));

export const PUBLISHED = [
  ...rows([
    ['accordion', 99.99948, 0.00052],
    ['beleaguered-castle', 68.17, 0.099],
    ['black-hole', 86.944, 0.022],
    ['easthaven', 82.844, 0.1],
    ['fan', 48.776, 0.099],
    ['golf', 45.109, 0.032],
    ['king-albert', 68.542, 0.092],
    ['klondike', 90.48, 0.116],
    ['klondike-draw-3', 81.945, 0.084],
    ['mrs-mop', 97.992, 0.079],
    ['northwest-territory', 68.369, 0.094],
    ['raglan', 81.226, 0.085],
    ['siegecraft', 99.136, 0.02],
    ['simple-simon', 97.45, 0.034],
    ['somerset', 53.725, 0.097],
    ['spanish-patience-ii', 99.863, 0.003],
    ['streets-and-alleys', 51.187, 0.186],
    ['stronghold', 97.379, 0.042],
    ['worm-hole', 99.8886, 0.0074],
    // Ours let cards come back from the foundations, which gains nothing when building in suit.
    ['bakers-game', 75.053, 0.028],
    ['eight-off', 99.8805, 0.0022],
    ['fortunes-favor', 99.9999879, 0.0000022],
    ['seahaven-towers', 89.332, 0.02],
    ['trigon', 15.996, 0.023],
  ]),
  // Ours let cards come back from the foundations.
  ...rows(
    [
      ['american-canister', 5.606, 0.015],
      ['british-canister', 0.000129, 0.000008],
      ['forecell', 85.617, 0.024],
      ['freecell', 99.998881, 0.000207],
      ['freecell-1-cell', 19.348, 0.093],
      ['freecell-2-cells', 79.544, 0.091],
      ['freecell-3-cells', 99.3583, 0.0162],
      ['freecell-no-cells', 0.2137, 0.0031],
      ['seven-by-four', 98.857, 0.023],
    ],
    'easier',
  ),
  // Ours refuse to deal while a column is empty.
  ...rows(
    [
      ['spider', 98.487, 1.513],
      ['spiderette', 99.62, 0.018],
      ['will-o-the-wisp', 99.924, 0.0027],
    ],
    'harder',
  ),
];

import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { SIBLING_SETS } from '#shared/games/siblings';

test.each(SIBLING_SETS.flatMap(({ siblings }) => siblings))(
  '$id is a game, and its label is true of it',
  ({ id, label }) => {
    const { rules } = findGame(id);
    const { count } = label.args ?? {};
    if (label.id === 'sibling-draw') expect(rules.stock.draw).toBe(count);
    if (label.id === 'sibling-cells') expect(rules.cells.count).toBe(count);
    if (label.id === 'sibling-suits') expect(rules.suits ?? 4).toBe(count);
  },
);

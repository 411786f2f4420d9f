import { expect, test } from 'vitest';
import { readPositionLine } from '#shared/games/position-line';
import { unwrap } from '#shared/result';
import { legalMoves } from '#shared/rules/legal-moves';
import { spell } from '../../support/arrange';
import { readFixtureLines } from '../../support/oracles';

const words = (text = '') => text.split(' ').filter(Boolean);

/** The peer has no slides between foundations, numbers no target foundation, and sorts a pair. */
const asPeerSpells = (move) =>
  /^f\d+-f/.test(move) ? [] : move.replace(/-f\d+/, '-f').split('+').sort().join('+');

test("the legal moves are PySolFC's", () => {
  const lines = readFixtureLines('peer-moves');
  expect(lines).toHaveLength(243);
  for (const { game, legal, stock, moves, ...parts } of lines) {
    const piles = Object.entries(parts).map(([part, rows]) => [part, rows.map(words)]);
    const line = { game, stock: words(stock), moves: words(moves), ...Object.fromEntries(piles) };
    const read = readPositionLine(line);
    expect.soft(read.error, game).toBeUndefined();
    if (!read.ok) continue;
    const { position } = unwrap(read);
    const ours = new Set(spell(position, legalMoves(position)).flatMap(asPeerSpells));
    expect.soft(ours, game).toEqual(new Set(words(legal)));
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noHelpTaken } from '../../../src-main/services/table/help-taken';
import { attemptsIn, mergeSavedGames } from '../../../src-main/services/table/merge-saved-games';
import { beginsWith, movesOf } from '../../../src-main/services/table/saved-attempt';

const attempt = (id, turns, cursor = turns.length) => ({
  id,
  turns,
  cursor,
  houseRules: {},
  startedAt: turns.length > 0 ? 1 : null,
  wonAt: null,
  elapsedMs: 0,
  assisted: false,
  ...noHelpTaken(),
});
const slot = (current, more = {}) => ({ current, setAside: [], ...more });

const begun = fc
  .tuple(
    fc.constantFrom('x', 'y'),
    fc.array(fc.constantFrom('a', 'b', 'a b'), { minLength: 1, maxLength: 3 }),
    fc.nat(3),
  )
  .map(([id, turns, cursor]) => attempt(id, turns, Math.min(cursor, turns.length)));
const slots = fc
  .tuple(fc.option(begun), fc.option(begun), fc.array(begun, { maxLength: 2 }))
  .map(([current, previous, setAside]) => ({
    current: current ?? attempt('fresh', []),
    ...(!current && previous && { previous: { ...previous, recorded: true } }),
    setAside,
  }));

test('no move of either save is lost, neither is altered, and a second merge adds nothing', () => {
  const property = fc.property(slots, slots, (held, arriving) => {
    const given = JSON.stringify([held, arriving]);
    const merged = mergeSavedGames(held, arriving);
    for (const game of [held, arriving].flatMap(attemptsIn).filter(({ startedAt }) => startedAt)) {
      const copies = attemptsIn(merged).filter(({ id }) => id === game.id);
      expect(copies.some((copy) => beginsWith(movesOf(copy), movesOf(game)))).toBe(true);
    }
    expect(JSON.stringify([held, arriving])).toBe(given);
    expect(mergeSavedGames(merged, arriving)).toEqual(merged);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a copy that goes further undoes no move that stands', () => {
  const held = slot(attempt('x', ['a', 'b']));
  const { current } = mergeSavedGames(held, slot(attempt('x', ['a b', 'a', 'a'], 0)));
  expect(current).toMatchObject({ turns: ['a b', 'a', 'a'], cursor: 1 });
});

test('a deal that was never begun gives way whole, but for its house rules', () => {
  const held = slot({ ...attempt('fresh', []), houseRules: { draw: 3 } });
  const arriving = slot(attempt('y', []), { previous: attempt('x', ['a']), pause: {} });
  expect(mergeSavedGames(held, arriving)).toEqual({
    ...arriving,
    current: { ...arriving.current, ownHouseRules: { draw: 3 } },
  });
});

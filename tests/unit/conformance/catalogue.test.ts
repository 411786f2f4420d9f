import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { compile } from '#shared/rules/ruleset';

const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);

test('has at least 400 games, with ids fit for a file name', () => {
  expect(GAMES.length).toBeGreaterThanOrEqual(400);
  expect(GAMES.filter(({ id }) => !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id))).toEqual([]);
});

test('uses no id or name twice', () => {
  expect(repeated(GAMES.map(({ id }) => id))).toEqual([]);
  const names = GAMES.flatMap(({ name, aliases }) => [name, ...aliases]);
  expect(repeated(names.map((name) => name.toLowerCase()))).toEqual([]);
});

test('has no two games with the same rules', () => {
  // None makes a game distinct.
  const ignored = new Set(['takeBack', 'microsoftDeals', 'scoring']);
  const inKeyOrder = (_, value) =>
    value?.constructor === Object
      ? Object.entries(value)
          .filter(([key, field]) => field && !ignored.has(key))
          .sort(([first], [second]) => first.localeCompare(second))
      : value;
  const byRules = new Map();
  for (const { id, rules } of GAMES) {
    const key = JSON.stringify(rules, inKeyOrder);
    expect(byRules.get(key), id).toBeUndefined();
    byRules.set(key, id);
  }
});

test('gives the foundations room for every card that must go there', () => {
  const leavesCardsOut = ({ goal }) => ['fill-homes', 'suits', 'gallery'].includes(goal);
  for (const { id, rules } of GAMES.filter(
    (game) => game.rules.foundations && !leavesCardsOut(game.rules),
  )) {
    const { piles, foundations, pack } = compile(rules);
    const room = piles.foundations.reduce((total, pile) => total + foundations[pile].size, 0);
    // Rising and falling piles that meet have room for each card twice.
    const meet = new Set(rules.foundations.map(({ ranks }) => ranks)).size > 1;
    const due = pack.length - (rules.goal === 'kings-left' ? 4 * rules.decks : 0);
    expect([due, Infinity, ...(meet ? [2 * pack.length] : [])], id).toContain(room);
  }
});

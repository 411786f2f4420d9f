import { expect, test } from 'vitest';
import { CATALOGUE, findGame } from '#shared/games/catalogue';
import { family } from '#shared/games/entry';
import { registryOf } from '#shared/games/registry';
import { english } from '#shared/messages/english';
import { Play } from '#shared/play/play';
import { unwrap } from '#shared/result';
import { numberedDeal } from '#shared/rules/deal';
import { compile } from '#shared/rules/ruleset';

const { scoring: _, ...rules } = findGame('klondike').rules;
const games = registryOf(
  family('Other', [
    {
      id: 'mended',
      name: 'Mended',
      ...rules,
      corrections: [{ stock: { passes: 1 } }, { takeBack: null }],
    },
    { id: 'cousin', name: 'Cousin', like: 'mended', stock: { draw: 2 } },
  ]),
);

test('a registry knows its own games and no others', () => {
  expect(games.list().map(({ id }) => id)).toEqual(['mended', 'cousin']);
  expect(unwrap(games.named(' MENDED '))).toBe(games.find('mended'));
  expect(english.format(games.named('klondike').error)).toMatch(/no game with the id "klondike"/);
  expect(CATALOGUE.find('mended')).toBeUndefined();
});

test('each correction is a revision, and the earlier ones stay as they were', () => {
  const [first, second, third] = [1, 2, 3].map((n) => unwrap(games.atRevision('mended', n)));
  expect(first).toMatchObject({ revision: 1, earlierRules: [] });
  expect(first.rules).toEqual(rules);
  expect(second.rules).toEqual({
    ...rules,
    stock: { ...rules.stock, passes: 1 },
  });
  expect(third).toBe(games.find('mended'));
  expect(third.rules).toEqual({ ...second.rules, takeBack: undefined });
  expect(english.format(games.atRevision('mended', 4).error)).toMatch(/newer version/);
});

test('a correction leaves alone the games that are written like the corrected one', () => {
  expect(games.find('cousin').revision).toBe(1);
  expect(games.find('cousin').rules).toEqual({ ...rules, stock: { ...rules.stock, draw: 2 } });
});

test('moves made under an earlier revision replay by it', () => {
  const turns = Array.from({ length: 30 }, () => 's');
  const restore = (revision) => {
    const ruleset = compile(unwrap(games.atRevision('mended', revision)).rules);
    return Play.restore(ruleset, numberedDeal(ruleset, 1), turns, turns.length);
  };
  expect(unwrap(restore(1)).cursor).toBe(30);
  expect(english.format(restore(2).error)).toMatch(/no passes/);
});

import { expect, test } from 'vitest';
import { faceNamed } from '#shared/cards/names';
import { cardName, pileName, rankIndex, rankName } from '#shared/cards/words';
import { findGame, GAMES } from '#shared/games/catalogue';
import { FAMILIES } from '#shared/games/game';
import { familyName, gameKind, gameName, variantName } from '#shared/games/words';
import { english } from '#shared/messages/english';
import { Words } from '#shared/messages/words';

const inForm = ({ id, args }, form) => ({ id, args: { ...args, ...form } });

test.each([
  ['ten of hearts', cardName(faceNamed('TH'))],
  ['an eight of clubs', inForm(cardName(faceNamed('8C')), { article: 'indefinite' })],
  ['face-down card', cardName(null)],
  ['a king', inForm(rankName(12), { article: 'indefinite' })],
  ['sixes', inForm(rankName(5), { form: 'plural' })],
  ['10', rankIndex(9)],
  ['foundation 2', pileName('foundation', 2)],
  ['Golf · 1 deck', gameKind(findGame('golf'))],
  ['Klondike (draw 2, 1 pass)', variantName(findGame('klondike'), { draw: 2, passes: 1 })],
  ['Smokey (unlimited passes)', variantName(findGame('smokey'), { passes: 'unlimited' })],
])('%s', (words, name) => {
  expect(english.format(name)).toBe(words);
});

test('in English, a family is called what the command line calls it', () => {
  expect(FAMILIES.map((family) => english.format(familyName(family)))).toEqual(FAMILIES);
});

test('a language may have its own name for any game', () => {
  const variants = GAMES.slice(1).map(({ id }) => `[id-${id}] Пасьянс ${id}`);
  const source = `game-name = { $id ->\n${variants.join('\n')}\n*[other] { $name }\n}`;
  const russian = new Words({ language: 'ru', locale: 'ru', source });
  expect(GAMES.map((game) => russian.format(gameName(game)))).toEqual([
    GAMES[0].name,
    ...GAMES.slice(1).map(({ id }) => `Пасьянс ${id}`),
  ]);
});

import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/catalogue';
import { FAMILIES } from '#shared/games/game';
import { ENGLISH } from '#messages';
import { Words } from '#shared/messages/words';
import { createSearch } from '../../../src-renderer/screens/gallery/search';

const search = createSearch(GAMES);
const firstFor = (text: string) => search(text)[0]?.game.id;

test('each game comes first for its own name', () => {
  expect(GAMES.filter(({ id, name }) => firstFor(name) !== id)).toEqual([]);
});

test('each game is found by each of its other names', () => {
  const missed = GAMES.flatMap(({ id, aliases }) =>
    aliases.filter((alias) => !search(alias).some(({ game }) => game.id === id)),
  );
  expect(missed).toEqual([]);
});

test.each([
  ['klon', 'klondike'],
  ['free cell', 'freecell'],
  ['BAKER’S GAME', 'bakers-game'],
  ['bakers dozen', 'bakers-dozen'],
  ['klondike draw 3', 'klondike-draw-3'],
  ['klondike vegas', 'klondike-vegas'],
  ['forty & 8', 'forty-and-eight'],
  ['40 thieves', 'forty-thieves'],
  ['solitaire', 'klondike'],
  ['freecell solitaire', 'freecell'],
  ['glof', 'golf'],
  ['smoky', 'smokey'],
  ['klondyke', 'klondike'],
  ['piramid', 'pyramid'],
  ['forty theives', 'forty-thieves'],
  ['beleagered', 'beleaguered-castle'],
  ['spider solitare', 'spider'],
  ['freecell solitare', 'freecell'],
  ['pyramid solitare', 'pyramid'],
  ['freecell game', 'freecell'],
  ['spyder solataire', 'spider'],
  ['spidersolitaire', 'spider'],
  ['solitare', 'klondike'],
  ['windows solitaire', 'klondike'],
  ['card games', 'klondike'],
  ['3 card klondike', 'klondike-draw-3'],
  ['3 card solitaire', 'klondike-draw-3'],
  ['one card solitaire', 'klondike'],
  ['draw3', 'klondike-draw-3'],
  ['klondike turn 3', 'klondike-turn-three'],
  ['double solitaire', 'double-klondike'],
  ['2 suit spider', 'spider-2-suits'],
  ['spider one suits', 'spider-1-suit'],
  ['four suit spider', 'spider'],
  ['easy spider', 'spider'],
  ['free spider solitaire online', 'spider'],
  ['how to play canfield', 'canfield'],
  ['tri peeks solitaire', 'tripeaks'],
  ['free sell', 'freecell'],
  ['pyramids', 'pyramid'],
  ['thieves', 'thieves'],
  ['fourty thieves', 'forty-thieves'],
  ['fortytheives', 'forty-thieves'],
  ['australian solitaire', 'australian-patience'],
  ['russian solitare', 'russian-solitaire'],
  ['pairng', 'pyramid'],
])('%j finds %s first', (text, id) => {
  expect(firstFor(text)).toBe(id);
});

test('a letter dropped, doubled, changed or swapped still finds a well-known game', () => {
  const missed = GAMES.filter(({ tier }) => tier === 1).flatMap(({ id, name }) => {
    const [start, letter, next, end] = [name.slice(0, 2), name[2], name[3], name.slice(4)];
    return [next, letter + letter + next, `x${next}`, next + letter]
      .map((middle) => start + middle + end)
      .filter(
        (typo) =>
          !search(typo)
            .slice(0, 4)
            .some(({ game }) => game.id === id),
      );
  });
  expect(missed).toEqual([]);
});

test('a well-known game stays first while a general word is typed after it, however spelt', () => {
  const endings = ['sol', 'solitaire', 'solitare', 'solitair', 'patience', 'game', 'card game'];
  const missed = GAMES.filter(({ tier }) => tier === 1).flatMap(({ id, name }) =>
    endings.map((ending) => `${name} ${ending}`).filter((text) => firstFor(text) !== id),
  );
  expect(missed).toEqual([]);
});

test.each(FAMILIES)('the family %s finds all of its games', (family) => {
  const members = GAMES.filter((game) => game.family === family);
  for (const text of [family, `${family} games`]) {
    expect(search(text).map(({ game }) => game)).toEqual(expect.arrayContaining(members));
  }
});

test('a game is found by its name in the language on show, and still in English', () => {
  const own = `
game-name = { $id ->
    [id-klondike] Косынка
    [id-spider] 蜘蛛
    [id-freecell] 空当接龙
    [id-yukon] Große Cœur Araña
   *[other] { $name }
  }
game-other-names = { $id ->
    [id-golf] Лунка; Клюшка
   *[other] { "" }
  }
family-pairing = Парные
gallery-search-general-words = пасьянс 纸牌
`;
  // Fluent keeps the first of two messages with one id.
  const shown = new Words({ language: 'ru', locale: 'ru', source: own + ENGLISH });
  const find = createSearch(GAMES, shown);
  const texts = [
    'косынка',
    'пасьянс касынка',
    'klondike solitaire',
    '蜘蛛纸牌',
    'парные',
    'pairing',
    '接龙',
    'grosse coeur arana',
    'клюшка',
  ];
  expect(texts.map((text) => find(text)[0]?.game.id)).toEqual([
    'klondike',
    'klondike',
    'klondike',
    'spider',
    'pyramid',
    'pyramid',
    'freecell',
    'yukon',
    'golf',
  ]);
});

test('a match on another name says which', () => {
  expect(search('klondike one card')[0]).toMatchObject({
    game: { id: 'klondike' },
    alias: 'Klondike (One Card)',
  });
});

test.each(['qqqqq', '(((', '.*', 'mahjong', 'backgammon'])('%j finds nothing', (text) => {
  expect(search(text)).toEqual([]);
});

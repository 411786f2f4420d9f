import { expect, test } from 'vitest';
import { factsOf } from '#shared/describe/gather';
import { summarise } from '#shared/describe/summary';
import { findGame, GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { loadWords } from '#shared/messages/languages';
import { pileSizes } from '#shared/rules/phrases/piles';

test('a Chinese summary fits the two lines of a tile', async () => {
  const words = await loadWords('zh-Hans');
  const summaries = GAMES.filter(({ tier }) => tier === 1).map((game) => summarise(game, words));
  const characters = summaries.map((summary) => summary.match(/\p{Script=Han}/gu).length);
  expect(Math.max(...characters)).toBeLessThanOrEqual(36);
});

test.each([
  ['en', '1 card'],
  ['de', '1 Karte'],
  ['fr', '1 carte'],
  ['es', '1 carta'],
  ['pt-BR', '1 carta'],
])('in %s, a list of piles may end in %s', async (language, ending) => {
  const words = await loadWords(language);
  const phrase = words.format(pileSizes(['u', 'uuu', 'uu', 'u']));
  expect(phrase.slice(-ending.length)).toBe(ending);
});

test('foundations of two kinds are told apart', () => {
  expect(english.format(factsOf(findGame('bisley').rules).traits.foundations.is)).toBe(
    'eight foundations: some built up in suit, from ace to king, others built down in suit, from king to ace',
  );
});

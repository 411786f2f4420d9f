import { expect, test } from 'vitest';
import { ENGLISH } from '#messages';
import { describeGame } from '#shared/describe/describe';
import { summarise, SUMMARY_LENGTH } from '#shared/describe/summary';
import { CATALOGUE, findGame, GAMES } from '#shared/games/catalogue';
import { english } from '#shared/messages/english';
import { loadWords, PSEUDO_LANGUAGE } from '#shared/messages/languages';
import { Words } from '#shared/messages/words';

/** Of two messages with one id the first stands, so English fills in for all the others. */
const partly = (language, source) =>
  new Words({ language, locale: language, source: `${source}\n${ENGLISH}` });
const pageOf = (id, words) => describeGame(CATALOGUE, findGame(id), {}, words);

test('no word of any rules page or summary bypasses the messages', async () => {
  const words = await loadWords(PSEUDO_LANGUAGE);
  const lines = GAMES.flatMap((game) => {
    const { related, ...sections } = pageOf(game.id, words);
    const changes = related.map(({ difference }) => difference);
    return [...Object.values(sections).flat(), ...changes, summarise(game, words)];
  });
  expect(lines.length).toBeGreaterThan(10 * GAMES.length);
  expect(lines.filter((line) => /[a-z{]/i.test(line))).toEqual([]);
});

test('German can inflect a rank for its case and gender', () => {
  const german = partly(
    'de',
    `
rank-name = { $rank ->
    [ace] Ass
   *[king] König
  }
  .gender = { $rank ->
    [ace] neuter
   *[king] masculine
  }
spaces-filler-rank = { ATTRIBUTE($rank, "gender") ->
    [neuter] ein { $rank }
   *[masculine] { $case ->
      [accusative] einen { $rank }
     *[nominative] ein { $rank }
    }
  }
spaces-an-empty-pile = ein leerer Stapel
spaces-take-only = { $space } nimmt nur { FORM($filler, case: "accusative") } auf
`,
  );
  expect(pageOf('klondike', german).play).toContain('Ein leerer Stapel nimmt nur einen König auf.');
  expect(pageOf('kingsley', german).play).toContain('Ein leerer Stapel nimmt nur ein Ass auf.');
});

test('Russian can make a noun agree with its number, and the number with its noun', () => {
  const russian = partly(
    'ru',
    `
number-spelled = { $count ->
    [2] { $gender ->
      [feminine] две
     *[masculine] два
    }
   *[other] { $count }
  }
pack-set-up = Нужны { SPELL($decks, gender: "feminine") } колоды, всего { $cards } { $cards ->
    [one] карта
    [few] карты
   *[many] карт
  }.
`,
  );
  expect(pageOf('spider', russian).setUp[0]).toBe('Нужны две колоды, всего 104 карты.');
});

test('Chinese can join sentences without a space, and fit more on a tile', () => {
  const chinese = partly(
    'zh',
    `
paragraph = { $first }{ $rest }
redeal-limited = 可以重发{ $times }次。
redeal-rotate = 每叠的底牌移到顶上。
building-gist = 接龙
`,
  );
  expect(pageOf('crescent', chinese).play).toContain('可以重发3次。每叠的底牌移到顶上。');
  const game = findGame('klondike');
  expect(summarise(game, english)).not.toContain('kings fill spaces');
  expect(summarise(game, chinese)).toContain('kings fill spaces');
  expect(summarise(game, chinese).length).toBeLessThanOrEqual(SUMMARY_LENGTH);
});

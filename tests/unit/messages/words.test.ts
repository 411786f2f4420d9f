import { expect, test } from 'vitest';
import { chooseLanguage, LANGUAGES, loadWords, PSEUDO_LANGUAGE } from '#shared/messages/languages';
import { message } from '#shared/messages/message';
import { Words } from '#shared/messages/words';

const german = new Words({
  language: 'de',
  locale: 'de',
  source: `
king = { $case ->
    [accusative] den König
   *[nominative] der König
  }
  .gender = masculine
queen = die Dame
  .gender = feminine
move = Lege { FORM($cards, case: "accusative") } ab.
either = Lege { LIST(FORM($cards, case: "accusative"), type: "disjunction") } ab.
free = { CAPITALISE($cards) } { COUNT($cards) ->
    [one] ist
   *[other] sind
  } frei.
covered = { ATTRIBUTE($card, "gender") ->
    [feminine] Sie
   *[masculine] Er
  } ist bedeckt.
moves = { $count ->
    [one] ein Zug
   *[other] { $count } Züge
  }{ $assisted ->
    [true] , mit Hilfe
   *[false] {""}
  }
named = Spiel { $name }
`,
});
const [king, queen] = [{ id: 'king' }, { id: 'queen' }];

test.each([
  ['move', { cards: king }, 'Lege den König ab.'],
  ['move', { cards: [king, queen] }, 'Lege den König und die Dame ab.'],
  ['either', { cards: [queen, king] }, 'Lege die Dame oder den König ab.'],
  ['free', { cards: [king] }, 'Der König ist frei.'],
  ['free', { cards: [king, queen] }, 'Der König und die Dame sind frei.'],
  ['covered', { card: queen }, 'Sie ist bedeckt.'],
  ['covered', { card: king }, 'Er ist bedeckt.'],
  ['moves', { count: 1, assisted: false }, 'ein Zug'],
  ['moves', { count: 1200, assisted: true }, '1.200 Züge, mit Hilfe'],
  ['named', { name: '{ $name } { king }' }, 'Spiel { $name } { king }'],
])('a language inflects the phrases that it is given: %s %j', (id, args, sentence) => {
  expect(german.format(structuredClone({ id, args }))).toBe(sentence);
});

test('a language need not have an optional message', () => {
  expect([german.optional('queen'), german.optional('knave')]).toEqual(['die Dame', undefined]);
});

test('English stands in for a language that Baize lacks', async () => {
  const words = await loadWords(chooseLanguage(['tlh', 'C', '']));
  expect([words.locale, words.format(message('call-unknown'))]).toEqual([
    'en-GB',
    'There is no such call.',
  ]);
});

test('the pseudo-language keeps plain letters only where they bypass the messages', async () => {
  const words = await loadWords(chooseLanguage([PSEUDO_LANGUAGE]));
  const text = words.format(message('call-crashed', { cause: 'oops' }));
  expect(text.match(/[a-z]+/gi)).toEqual(['oops']);
});

test.each(LANGUAGES)('numbers are written as Intl writes them in %s', async (language) => {
  const { locale } = await loadWords(language);
  const source = 'bare = { $n }\npadded = { NUMBER($n, minimumIntegerDigits: 2) }';
  const words = new Words({ language, locale, source });
  for (const n of [0, 7, 59, 999, 1000, 12345, -3, 0.5]) {
    expect(words.format(message('bare', { n }))).toBe(n.toLocaleString(locale));
    expect(words.format(message('padded', { n }))).toBe(
      n.toLocaleString(locale, { minimumIntegerDigits: 2 }),
    );
  }
});

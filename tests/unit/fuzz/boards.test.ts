import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBoard } from '#shared/boards/read-board';
import { CATALOGUE } from '#shared/games/catalogue';
import { readPositionLine } from '#shared/games/position-line';
import { legalMoves } from '#shared/rules/legal-moves';
import { BOARDS, boardText, KLONDIKE_ENDING } from '../../support/boards';
import { altered, alteredText, expectClear, runs } from '../../support/fuzz';

const games = fc.constantFrom(...new Set(Object.values(BOARDS)), 'spider', 'canfield', 'montana');

/** Whatever is read is a position line that the other commands take. */
function expectReadOrRefused(text, game) {
  const deal = readBoard(CATALOGUE, text, game);
  expectClear(deal);
  if (!deal.ok) return;
  const line = readPositionLine({ game: deal.value.game, ...deal.value.cards });
  expect(legalMoves(line.value.position)).toBeInstanceOf(Array);
}

test.each(Object.entries(BOARDS))('an altered %s is read, or gets a clear error', (name, own) => {
  const text = boardText(name);
  const lines = text.split('\n');
  const texts = fc.oneof(
    alteredText(text),
    alteredText(text).chain(alteredText),
    fc.shuffledSubarray(lines, { minLength: lines.length - 1 }).map((each) => each.join('\n')),
  );
  fc.assert(fc.property(texts, fc.oneof(fc.constant(own), games), expectReadOrRefused), runs(120));
});

test.each([JSON.parse(boardText('solvitaire.json')), KLONDIKE_ENDING])(
  'altered JSON is read, or gets a clear error: %#',
  (good) => {
    const texts = altered(good).map((value) => JSON.stringify(value));
    fc.assert(fc.property(texts, fc.constant('klondike'), expectReadOrRefused), runs(200));
  },
);

test('so is any text', () => {
  const pieces = [
    'AS',
    '10♥',
    '<',
    '>',
    ':',
    'FC:',
    'Founds:',
    'H-',
    '-',
    '\n',
    ' ',
    '{',
    '[',
    '"',
    '011',
  ];
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 60 }),
    fc.constant(`{"tableau piles":${'['.repeat(50_000)}`),
  );
  fc.assert(fc.property(texts, games, expectReadOrRefused), runs(300));
});

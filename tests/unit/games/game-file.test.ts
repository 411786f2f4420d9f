import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGame, GAMES } from '#shared/games/catalogue';
import { gameFileName, writeGameFile } from '#shared/games/own/game-file';
import { designOf } from '#shared/games/own/own-game';
import { readGameFile } from '#shared/games/own/read-game-file';
import { ownIdOf, twinOf } from '#shared/games/own/same-rules';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { checkDeal } from '#shared/rules/check-deal';
import { numberedDeal } from '#shared/rules/deal';
import { compile } from '#shared/rules/ruleset';
import { altered, alteredText, expectClear, runs } from '../../support/fuzz';

const smokey = designOf(findGame('smokey'));
const FILE = writeGameFile(smokey);
const withFields = (fields) => JSON.stringify({ ...JSON.parse(FILE), ...fields });

test("every game's file reads back as that game", () => {
  for (const design of GAMES.map(designOf)) {
    expect(unwrap(readGameFile(writeGameFile(design))), design.name).toEqual(design);
  }
});

test('an id is frozen, and ignores the order of fields and flags that are off', () => {
  expect(ownIdOf(smokey.rules)).toBe('own-0aof75tl2h');
  const reversed = Object.fromEntries(Object.entries(smokey.rules).reverse());
  expect(ownIdOf({ ...reversed, microsoftDeals: false })).toBe(ownIdOf(smokey.rules));
  expect(ownIdOf({ ...smokey.rules, takeBack: false })).not.toBe(ownIdOf(smokey.rules));
});

test('rules that a game already has are known, however they score', () => {
  const twin = (changes) => twinOf(GAMES, { ...smokey.rules, ...changes });
  expect(twin({})).toMatchObject({ game: { id: 'smokey' }, isExact: true });
  expect(twin({ scoring: undefined })).toMatchObject({ game: { id: 'smokey' }, isExact: false });
  expect(twin({ cells: { count: 9 } })).toBeUndefined();
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['hard spaces', FILE.replaceAll('  ', '\u00A0 ')],
  ['comments and a stray comma', `// Mine\n${FILE.replace('"passes": 3', '"passes": 3, /* ! */')}`],
  ["a chat's fence", `\`\`\`json\n${FILE}\`\`\`\n`],
  ['its family typed loosely', withFields({ family: ' klondike.' })],
  ['a field of its own', withFields({ note: 'Try deal 7' })],
])('a file with %s reads as a clean one', (_, text) => {
  expect(unwrap(readGameFile(text))).toEqual(smokey);
});

test.each([
  ['', 'not a Baize game'],
  [FILE.replace('"Smokey",', '"Smokey"'), 'line 5'],
  [FILE.replace('"name"', '“name”'), 'line 4'],
  [FILE.replace('Smokey', 'Caf\uFFFD'), 'UTF-8'],
  [FILE.replace('"groups"', '"group"'), '"tableau.groups" is missing'],
  [FILE.replace('"decks": 1', '"decks": 5'), '"decks" may be at most 4'],
  [
    FILE.replace('"decks": 1,', '"decks": 1,\n"decks": 2,'),
    '"decks" is given twice, on lines 9 and 10',
  ],
  [FILE.replace('"count": 4', '"count": 3, "count": 4'), '"count" is given twice, on line '],
  [withFields({ version: 2 }), 'newer Baize'],
  [withFields({ version: '1' }), '"version"'],
  [withFields({ rules: undefined }), '"rules" is missing'],
  [withFields({ name: ' \u202E\n' }), 'needs a name'],
  [withFields({ name: 'x'.repeat(61) }), 'at most 60'],
  [`"baize-game"${' '.repeat(100_000)}`, '100 kB'],
  [`${'['.repeat(90_000)}"baize-game"`, 'not a Baize game'],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(english.format(readGameFile(text).error)).toContain(cause);
});

test('a name stays text, in the file and in its name', () => {
  const name = '../<b>CON</b> { $x } [\n"é"]';
  const design = unwrap(readGameFile(withFields({ name: `\u001B${name}\u202E` })));
  expect(design.name).toBe(name.replace('\n', ' '));
  expect(unwrap(readGameFile(writeGameFile(design)))).toEqual(design);
  expect(gameFileName(design)).toBe('baize-game-b-con-b-x-é.json');
});

test.each(['smokey', 'pyramid', 'canfield', 'montana'])(
  'an altered file of %s deals and survives being written again, or gets a clear error',
  (id) => {
    const text = writeGameFile(designOf(findGame(id)));
    const files = fc.oneof(alteredText(text), altered(JSON.parse(text)).map(JSON.stringify));
    const property = fc.property(files, (file) => {
      const design = readGameFile(file);
      if (!design.ok) return expectClear(design);
      const ruleset = compile(design.value.rules);
      expect(checkDeal(ruleset, numberedDeal(ruleset, 1)).ok).toBe(true);
      expect(readGameFile(writeGameFile(design.value))).toEqual(design);
    });
    fc.assert(property, runs(250));
  },
);

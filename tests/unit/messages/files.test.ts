import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { ENGLISH } from '#messages';
import { findGame } from '#shared/games/catalogue';
import { LazyBundle } from '#shared/messages/lazy-bundle';
import { scratchFolder } from '../../../build/driver/scratch';
import { readMessages, translatedLanguages } from '../../../build/messages/files';
import { readSignatures } from '../../../build/messages/signatures';
import { faultsOf, readLanguage } from '../../../build/messages/translation';

function language(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'all.ftl'), source);
  return folder;
}

test('a translation with a missing message or a wrong variable is named', () => {
  const english = language('king = king\nwon = Won { $game }\nlost = Lost\n');
  const german = language(`
king = { $case ->
    [dative] König
   *[other] König
  }
won = { FORM($spiel, case: "dative") } gewonnen
`);
  expect(
    faultsOf(german, readLanguage(english)).map((fault) => fault.slice(german.length)),
  ).toEqual([': won is not given $spiel.', ': won leaves out $game.', ': lost is missing.']);
});

const select = (...keys) =>
  `{ $x ->\n${keys.map((key, at) => ` ${at ? '' : '*'}[${key}] …\n`).join('')} }`;

test.each([
  ['Press <kbd>H</kbd>', 'Drücke H', ['lacks <kbd>']],
  ['Won', '<b>Sieg</b>', ['is not given <b>']],
  ['{ $x }', '{ ZAHL($x) }', ['calls ZAHL, which is no function']],
  ['{ $x }', '{ NUMBER($x, useGrouping: "false") }', ['sets useGrouping, which has no effect']],
  ['Baize', '{ -name }', ['refers to -name, which is missing']],
  [
    select('on', 'off'),
    select('on', 'aus'),
    ['has [aus], which $x never is', 'lacks [off] for $x'],
  ],
  [select('on', 'off'), select('other', 'off'), []],
  [select('other', 'one'), select('many', 'one', 'few'), []],
  [select('other', 'one'), '牌', []],
])('the placeholders of %j in %j', (original, translation, faults) => {
  const folder = language(`m = ${translation}`);
  expect(faultsOf(folder, readLanguage(language(`m = ${original}`)))).toEqual(
    faults.map((fault) => `${folder}: m ${fault}.`),
  );
});

const original = readLanguage('en');

test.each(['en', ...translatedLanguages()])('%s is whole, and names only real games', (tag) => {
  expect(faultsOf(tag, original)).toEqual([]);
  const named = [...readMessages(tag).matchAll(/\[id-([\w-]+)\]/g)].map(([, id]) => id);
  expect(named.filter((id) => !findGame(id))).toEqual([]);
});

test.each([
  ['won = { $game', 'all.ftl: Expected'],
  ['won = Won\nwon = Won', 'won is defined twice'],
  ['won = { lost }', 'won refers to lost, which is missing'],
])('a bad file of messages is refused: %j', (source, cause) => {
  expect(() => readSignatures(language(source))).toThrow(cause);
});

test('messages parsed one at a time are those of the whole, with all that they refer to', () => {
  const whole = new FluentBundle('en');
  whole.addResource(new FluentResource(ENGLISH));
  const lazy = new LazyBundle('en', ENGLISH, {});
  for (const id of readSignatures('en').keys()) {
    expect(lazy.getMessage(id)).toEqual(whole.getMessage(id));
  }
  const source = '-name = Baize\ninner = { -name }\nouter =\n    { $x ->\n *[a] { inner }!\n }\n';
  const nested = new LazyBundle('en', source, { useIsolating: false });
  expect(nested.formatPattern(nested.getMessage('outer').value, { x: 'a' })).toBe('Baize!');
});

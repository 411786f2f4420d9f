import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { expect, test } from 'vitest';
import { ENGLISH } from '#messages';
import { LazyBundle } from '#shared/messages/lazy-bundle';
import { scratchFolder } from '../../../build/driver/scratch';
import { readSignatures } from '../../../build/messages/signatures';
import { faultsOf } from '../../../build/messages/translation';

function language(source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'all.ftl'), source);
  return folder;
}

test('a translation with a missing message or a wrong variable is named', () => {
  const english = readSignatures(language('king = king\nwon = Won { $game }\nlost = Lost\n'));
  const german = language(`
king = { $case ->
    [dative] König
   *[other] König
  }
won = { FORM($spiel, case: "dative") } gewonnen
`);
  expect(faultsOf(german, english).map((fault) => fault.slice(german.length))).toEqual([
    ': won is not given $spiel.',
    ': lost is missing.',
  ]);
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

import { afterEach, expect, test } from 'vitest';
import { english } from '#shared/messages/english';
import { Words } from '#shared/messages/words';
import { Sentence } from '../../../src-renderer/text/sentence';
import { words } from '../../../src-renderer/text/words';

afterEach(() => (words.value = english));

function partsOf(source, args, elements) {
  words.value = new Words({ language: 'de', locale: 'de', source });
  const { children } = Sentence({ text: { id: 'sample', args }, elements }).props;
  return children.map((part) => (part.type ? [part.type, part.props.children] : part));
}

test('elements go where the language puts them', () => {
  const elements = { link: (text) => `[${text}]`, icon: () => '*' };
  expect(
    partsOf('sample = <link>Hier</link> <icon/> <b>{ $n }</b>.', { n: 1234 }, elements),
  ).toEqual(['', '[Hier]', ' ', '*', ' ', ['b', '1.234'], '.']);
});

test('an argument is never taken for a tag, however deep it lies', () => {
  const source = 'sample = <b>{ $name }</b> { $inner }\ninner = { $names }';
  const inner = { id: 'inner', args: { names: ['<b>x</b>'] } };
  expect(partsOf(source, { name: '</b><kbd/>', inner })).toEqual([
    '',
    ['b', '</b><kbd/>'],
    ' <b>x</b>',
  ]);
});

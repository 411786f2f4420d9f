import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readRecords } from '../../src-main/cli/json-records';

const read = (text) => Readable.from(readRecords(Readable.from(text.split('\n')))).toArray();

const VALUES = [
  { id: 'a "[{', tableau: [['AS'], []], houseRules: { draw: 2 }, notes: [{ by: '\\' }, {}] },
  { id: 7, stock: [] },
];
const RECORDS = VALUES.map((value) => ({ id: JSON.stringify(value.id), value }));
const [FIRST, SECOND] = VALUES.map((value) => JSON.stringify(value));
const BAD = { id: 'null', error: expect.stringContaining('not JSON') };

test.each([
  ['a line each', `${FIRST}\n\n${SECOND}`],
  ['indented', VALUES.map((value) => JSON.stringify(value, null, 2)).join('\n')],
  ['wrapped after a comma', `${FIRST.replace(',"tableau', ',\n"tableau')}\n${SECOND}`],
  ['in a list', JSON.stringify(VALUES)],
  ['in an indented list', JSON.stringify(VALUES, null, '\t')],
  ['in a list with a line each', `[\n${FIRST},\n${SECOND}\n]`],
])('values %s read the same', async (_, text) => {
  expect(await read(text)).toEqual(RECORDS);
});

test('a line cut short anywhere spoils only itself', async () => {
  for (let length = 1; length < FIRST.length; length++) {
    const cut = FIRST.slice(0, length);
    expect(await read([cut, cut, SECOND, cut].join('\n'))).toEqual([BAD, BAD, RECORDS[1], BAD]);
  }
});

test('a faulty value over many lines gets one error', async () => {
  const text = JSON.stringify(VALUES[1], null, 2).replace('7', 'seven');
  expect(await read(`${text}\n${FIRST}`)).toEqual([
    { id: 'null', error: expect.stringContaining('These 4 lines are not JSON') },
    RECORDS[0],
  ]);
});

test.each(['12345678901234567891', '-9007199254740993', '0.10000000000000000001', '1e400'])(
  'the id %s is kept as written',
  async (id) => {
    const line = `{"notes":{"id":1},"id": ${id}}`;
    const records = await read(`${line}\n[{"id":2},${line}]`);
    expect(records.map((record) => record.id)).toEqual([id, '2', id]);
  },
);

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { openFileStorage } from '../../../src-main/storage/file-storage';
import { DAMAGE, keptAside } from '../../support/damage';
import { scratchFolder } from '../../../build/driver/scratch';

const FORMAT = { version: 1, schema: z.object({ count: z.int() }), title: 'your tally' };

function open(folder = scratchFolder(), format = FORMAT) {
  const notices = [];
  const storage = openFileStorage(folder, (notice) => notices.push(notice));
  const [file, copy] = [join(folder, 'tally.json'), join(folder, 'last-good', 'tally.json')];
  return { folder, file, copy, notices, storage, tally: storage.document('tally', format) };
}

function stored(count = 7) {
  const first = open();
  first.tally.write({ count });
  return first;
}

function harm(path, damage) {
  const bad = Buffer.from(damage(readFileSync(path)));
  writeFileSync(path, bad);
  return bad;
}

afterEach(() => vi.useRealTimers());

test('a write is in the file, with its version, when it returns', () => {
  const { tally, file, notices } = open();
  expect(tally.read()).toBeUndefined();
  expect(tally.write({ count: 1 })).toBe(true);
  expect(readFileSync(file, 'utf8')).toBe('{"version":1,"content":{"count":1}}');
  expect(notices).toEqual([]);
});

test('a removed document does not come back from its copy', () => {
  const { storage, folder } = open();
  for (const name of ['b', 'a']) storage.document(`games/${name}`, FORMAT).write({ count: 1 });
  expect(storage.list('games')).toEqual(['a', 'b']);
  storage.document('games/a', FORMAT).remove();
  const next = open(folder);
  expect(next.storage.list('games')).toEqual(['b']);
  expect(next.storage.document('games/a', FORMAT).read()).toBeUndefined();
});

test.each(['../up', '/root', 'a//b', 'a/../b', '', 'a\\b'])('"%s" cannot name a document', (name) =>
  expect(() => open().storage.document(name, FORMAT)).toThrow('cannot name a document'),
);

test('a file that an editor saved again reads the same', () => {
  const { folder, file } = stored();
  const indented = JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, 4);
  writeFileSync(file, `\uFEFF${indented.replaceAll('\n', '\r\n')}\r\n`);
  const { tally, notices } = open(folder);
  expect([tally.read(), notices]).toEqual([{ count: 7 }, []]);
});

test('an older format is upgraded a version at a time', () => {
  const { tally, notices } = open(stored().folder, {
    ...FORMAT,
    version: 3,
    schema: z.array(z.int()),
    upgrades: { 1: ({ count }) => count, 2: (count) => [count] },
  });
  expect([tally.read(), notices]).toEqual([[7], []]);
});

describe.each(Object.entries(DAMAGE))('a file %s', (kind, damage) => {
  test('is kept aside, and its last good copy is used', () => {
    const { folder, file } = stored();
    const bad = harm(file, damage);
    const { tally, notices } = open(folder);
    expect(tally.read()).toEqual({ count: 7 });
    expect(keptAside(folder)).toEqual([bad]);
    expect(notices).toHaveLength(1);
    expect(notices[0].text).toContain(kind.includes('newer') ? 'newer version' : 'damaged');

    const next = open(folder);
    expect([next.tally.read(), next.notices]).toEqual([{ count: 7 }, []]);
  });

  test('is kept aside with its copy if that is bad too, even by a write with no read', () => {
    const { folder, file, copy } = stored();
    const bad = [harm(file, damage), harm(copy, damage)];
    const { tally, notices } = open(folder);
    tally.write({ count: 8 });
    expect(keptAside(folder)).toEqual(bad);
    expect(notices[0].text).toContain('no good copy');
    expect(open(folder).tally.read()).toEqual({ count: 8 });
  });

  test('is not overwritten when it is only the copy', () => {
    const { folder, copy } = stored();
    const bad = harm(copy, damage);
    open(folder).tally.write({ count: 8 });
    expect(keptAside(folder)).toEqual([bad]);
  });
});

test('one file kept aside never replaces another', () => {
  const { folder, file } = stored();
  for (const text of ['first', 'second']) {
    writeFileSync(file, text);
    open(folder).tally.read();
  }
  expect(keptAside(folder).map(String)).toEqual(['first', 'second']);
});

test('a file that has vanished, or become a folder, comes back from its copy', () => {
  const { folder, file } = stored();
  rmSync(file);
  expect(open(folder).tally.read()).toEqual({ count: 7 });
  rmSync(file);
  mkdirSync(file);
  expect(open(folder).tally.read()).toEqual({ count: 7 });
});

test('no bytes in a file make a read throw or give unchecked content', () => {
  const { folder, file } = stored();
  const wrapped = fc.record({ version: fc.jsonValue(), content: fc.jsonValue() });
  const texts = fc.oneof(fc.uint8Array(), fc.json(), wrapped.map(JSON.stringify));
  fc.assert(
    fc.property(texts, (text) => {
      writeFileSync(file, text);
      expect(open(folder).tally.read()).toEqual({ count: 7 });
    }),
    { seed: 6, numRuns: 60 },
  );
});

describe('a folder that cannot be written', () => {
  // A file in the folder's way stops even root.
  function blocked() {
    const obstacle = join(scratchFolder(), 'obstacle');
    writeFileSync(obstacle, '');
    return { ...open(join(obstacle, 'data')), clear: () => rmSync(obstacle) };
  }

  test('is told of once, loses nothing, and is written to as soon as it can be', () => {
    vi.useFakeTimers();
    const { tally, storage, folder, notices, clear } = blocked();
    expect([tally.write({ count: 1 }), tally.write({ count: 2 })]).toEqual([false, false]);
    storage.document('games/a', FORMAT).write({ count: 3 });
    expect([tally.read(), storage.list('games')]).toEqual([{ count: 2 }, ['a']]);
    expect(notices).toMatchObject([{ tone: 'warning', text: expect.stringContaining(folder) }]);

    clear();
    vi.runOnlyPendingTimers();
    expect(notices[1]).toMatchObject({ topic: notices[0].topic, tone: 'info' });
    expect(open(folder).tally.read()).toEqual({ count: 2 });
  });

  test('gets a last try on closing', () => {
    const { tally, storage, folder, clear } = blocked();
    tally.write({ count: 1 });
    clear();
    storage.close();
    expect(open(folder).tally.read()).toEqual({ count: 1 });
  });

  test('holds back a removal until what came before it is written', () => {
    const { tally, storage, folder, file } = stored();
    writeFileSync(join(folder, 'games'), '');
    storage.document('games/a', FORMAT).write({ count: 7 });
    tally.remove();
    expect([tally.read(), existsSync(file)]).toEqual([undefined, true]);
    rmSync(join(folder, 'games'));
    storage.close();
    expect([storage.list('games'), existsSync(file)]).toEqual([['a'], false]);
  });
});

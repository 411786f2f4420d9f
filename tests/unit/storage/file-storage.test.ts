import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { scratchFolder } from '../../../build/driver/scratch';
import { DAMAGE, keptAside } from '../../support/damage';
import { FORMAT, open, stored } from './tally';

function harm(path, damage) {
  const bad = Buffer.from(damage(readFileSync(path)));
  writeFileSync(path, bad);
  return bad;
}

afterEach(() => vi.useRealTimers());

test('a write is in the file, with its version, once it is saved', async () => {
  const { tally, storage, file, notices } = open();
  expect(tally.read()).toBeUndefined();
  tally.write({ count: 1 });
  expect(tally.read()).toEqual({ count: 1 });
  await storage.saved();
  expect(readFileSync(file, 'utf8')).toBe('{"version":1,"content":{"count":1}}');
  expect(notices).toEqual([]);
});

test('a removed document does not come back from its copy', async () => {
  const { storage, folder } = open();
  for (const name of ['b', 'a']) storage.document(`games/${name}`, FORMAT).write({ count: 1 });
  expect(storage.list('games')).toEqual(['a', 'b']);
  await storage.saved();
  storage.document('games/a', FORMAT).remove();
  expect(storage.list('games')).toEqual(['b']);
  await storage.saved();
  const next = open(folder);
  expect(next.storage.list('games')).toEqual(['b']);
  expect(next.storage.document('games/a', FORMAT).read()).toBeUndefined();
});

test.each(['../up', '/root', 'a//b', 'a/../b', '', 'a\\b'])('"%s" cannot name a document', (name) =>
  expect(() => open().storage.document(name, FORMAT)).toThrow('cannot name a document'),
);

test('a file that an editor saved again reads the same', async () => {
  const { folder, file } = await stored();
  const indented = JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), null, 4);
  writeFileSync(file, `\uFEFF${indented.replaceAll('\n', '\r\n')}\r\n`);
  const { tally, storage, notices } = open(folder);
  expect(tally.read()).toEqual({ count: 7 });
  tally.write({ count: 8 });
  await storage.saved();
  expect([open(folder).tally.read(), notices]).toEqual([{ count: 8 }, []]);
});

test('an older format is upgraded a version at a time', async () => {
  const { tally, notices } = open((await stored()).folder, {
    ...FORMAT,
    version: 3,
    schema: z.array(z.int()),
    upgrades: { 1: ({ count }) => count, 2: (count) => [count] },
  });
  expect([tally.read(), tally.read(), notices]).toEqual([[7], [7], []]);
});

describe.each(Object.entries(DAMAGE))('a file %s', (kind, damage) => {
  test('is kept aside, and its last good copy is used', async () => {
    const { folder, file } = await stored();
    const bad = harm(file, damage);
    const { tally, storage, notices } = open(folder);
    expect(tally.read()).toEqual({ count: 7 });
    await storage.saved();
    expect(keptAside(folder)).toEqual([bad]);
    expect(notices).toHaveLength(1);
    expect(notices[0].text).toContain(kind.includes('newer') ? 'newer version' : 'damaged');

    const next = open(folder);
    expect([next.tally.read(), next.notices]).toEqual([{ count: 7 }, []]);
  });

  test('is kept aside with its copy if that is bad too, even by a write with no read', async () => {
    const { folder, file, copy } = await stored();
    const bad = [harm(file, damage), harm(copy, damage)];
    const { notices } = await stored(8, folder);
    expect(keptAside(folder)).toEqual(bad);
    expect(notices[0].text).toContain('no good copy');
    expect(open(folder).tally.read()).toEqual({ count: 8 });
  });

  test('is not overwritten when it is only the copy', async () => {
    const { folder, copy } = await stored();
    const bad = harm(copy, damage);
    await stored(8, folder);
    expect(keptAside(folder)).toEqual([bad]);
  });

  test('is not overwritten when it goes bad while the app runs', async () => {
    const { folder, file, tally, storage } = await stored();
    const bad = harm(file, damage);
    tally.write({ count: 8 });
    await storage.saved();
    expect([keptAside(folder), open(folder).tally.read()]).toEqual([[bad], { count: 8 }]);
  });
});

test('one file kept aside never replaces another', async () => {
  const { folder, file } = await stored();
  for (const text of ['first', 'second']) {
    writeFileSync(file, text);
    await stored(7, folder);
  }
  expect(keptAside(folder).map(String)).toEqual(['first', 'second']);
});

test('a file that has vanished, or become a folder, comes back from its copy', async () => {
  const { folder, file } = await stored();
  for (const leave of [() => {}, () => mkdirSync(file)]) {
    rmSync(file);
    leave();
    const { tally, storage } = open(folder);
    expect(tally.read()).toEqual({ count: 7 });
    await storage.saved();
    expect(readFileSync(file, 'utf8')).toContain('"count":7');
  }
});

test('no bytes in a file make a read throw or give unchecked content', async () => {
  const { folder, file } = await stored();
  const wrapped = fc.record({ version: fc.jsonValue(), content: fc.jsonValue() });
  const texts = fc.oneof(fc.uint8Array(), fc.json(), wrapped.map(JSON.stringify));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      writeFileSync(file, text);
      const { tally, storage } = open(folder);
      expect(tally.read()).toEqual({ count: 7 });
      await storage.close();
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

  test('is told of once, loses nothing, and is written to as soon as it can be', async () => {
    vi.useFakeTimers();
    const { tally, storage, folder, notices, clear } = blocked();
    const aboutSaving = () => notices.filter(({ topic }) => topic === 'saving');
    for (const count of [1, 2]) {
      tally.write({ count });
      await storage.saved();
    }
    storage.document('games/a', FORMAT).write({ count: 3 });
    expect([tally.read(), storage.list('games')]).toEqual([{ count: 2 }, ['a']]);
    await storage.saved();
    expect(aboutSaving()).toMatchObject([
      { tone: 'warning', text: expect.stringContaining(folder) },
    ]);

    clear();
    vi.runOnlyPendingTimers();
    await storage.saved();
    expect(aboutSaving()[1]).toMatchObject({ tone: 'info' });
    expect(open(folder).tally.read()).toEqual({ count: 2 });
  });

  test('gets a last try on closing', async () => {
    const { tally, storage, folder, clear } = blocked();
    tally.write({ count: 1 });
    await storage.saved();
    clear();
    await storage.close();
    expect(open(folder).tally.read()).toEqual({ count: 1 });
  });
});

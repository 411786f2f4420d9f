import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import { copyFolder, filesUnder } from '../../support/damage';
import { FORMAT, open } from './tally';

const NAMES = ['kept', 'games/changed', 'games/new', 'removed'];
const BEFORE = [{ count: 1 }, { count: 1 }, undefined, { count: 1 }];
const AFTER = [{ count: 2 }, { count: 2 }, { count: 2 }, undefined];

async function save({ storage }, contents) {
  for (const [index, content] of contents.entries()) {
    const document = storage.document(NAMES[index], FORMAT);
    if (content) document.write(content);
    else document.remove();
  }
  await storage.saved();
}

afterEach(() => vi.restoreAllMocks());

test('what is written together is found whole or not at all, wherever a kill falls', async () => {
  const app = open();
  await save(app, BEFORE);
  const moments = [];
  for (const step of ['renameSync', 'linkSync', 'unlinkSync', 'writeFileSync']) {
    const real = fs[step];
    vi.spyOn(fs, step).mockImplementation((...words) => {
      moments.push(copyFolder(app.folder, scratchFolder()));
      return real(...words);
    });
  }
  await save(app, AFTER);
  vi.restoreAllMocks();

  const outcomes = moments.map((folder) => {
    const { storage, notices } = open(folder);
    const found = NAMES.map((name) => storage.document(name, FORMAT).read());
    expect([BEFORE, AFTER]).toContainEqual(found);
    expect(notices).toEqual([]);
    expect(filesUnder(folder).filter((file) => file.startsWith('staging/'))).toEqual([]);
    return found[0].count;
  });
  expect(new Set(outcomes)).toEqual(new Set([1, 2]));
});

import { FaultyDisk, real } from '../../support/faults/faulty-disk';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import { filesUnder } from '../../support/damage';
import { holdings, missingFrom } from '../../support/faults/contents';
import { pumped, useFakeClock } from '../../support/faults/fake-clock';
import { leadNowhere } from '../../support/faults/fault';
import { RELEASES } from '../../support/releases';
import { startServices } from '../../support/services';

const [release] = RELEASES;
const STORED = holdings(release.dataFolder());
const KLONDIKE = release.found['games/klondike'];

beforeEach(useFakeClock);
afterEach(() => vi.useRealTimers());

async function start(folder) {
  const app = startServices({ folder });
  const call = (name, argument?) => pumped(app.call(name, argument));
  const { notices: first } = await call('open');
  const later = () => app.events.flatMap(({ name, payload }) => (name === 'notice' ? payload : []));
  return {
    call,
    view: async () => (await call('open')).table.view,
    notices: () => [...first, ...later()].map(({ text }) => text),
    close: () => pumped(app.services.close()),
    async wait() {
      await vi.advanceTimersByTimeAsync(2000);
      await call('library');
    },
  };
}

/** Reads of the player's files fail with `code` for as long as `isFailing` says. */
function obstruct(folder, code, isFailing) {
  const disk = new FaultyDisk(folder, ({ isRead, path }) => {
    const isStored = path.endsWith('.json') && !/staging|waiting/.test(path);
    return isRead && isStored && isFailing() ? code : undefined;
  });
  onTestFinished(() => disk.remove());
}

/** A link to a data folder whose drive is away, and the way to bring it back. */
function absentDrive() {
  const link = join(scratchFolder(), 'link');
  leadNowhere(link);
  function plugIn() {
    real.unlinkSync(link);
    real.renameSync(release.dataFolder(), link);
  }
  return { link, plugIn };
}

test('a folder that arrives late takes the place of a deal that was not begun', async () => {
  const { link, plugIn } = absentDrive();
  const app = await start(link);
  plugIn();
  await app.wait();
  expect(await app.view()).toMatchObject({ deal: KLONDIKE.deal, moveCount: KLONDIKE.moveCount });
  expect((await app.call('open')).settings.felt).toBe('wine');
  expect(missingFrom(holdings(link), STORED)).toEqual([]);
});

test('a folder that arrives late is merged with what was played meanwhile', async () => {
  const { link, plugIn } = absentDrive();
  const app = await start(link);
  const { view } = await app.call('play', { move: 's' });
  await app.call('setFavourite', { game: 'golf', favourite: true });
  await app.call('changeSettings', { sound: false });
  expect((await app.call('statistics', { scope: 'standard' })).tally.played).toBe(0);
  expect(app.notices()).toContainEqual(expect.stringContaining('not being saved'));

  plugIn();
  await app.wait();
  expect(app.notices().at(-1)).toContain('has now read what was stored');
  expect(await app.view()).toMatchObject({ attempt: view.attempt, moveCount: view.moveCount });
  expect(await app.call('setAsideGames')).toMatchObject([{ deal: KLONDIKE.deal }]);
  expect((await app.call('library')).favourites).toEqual(['golf', 'smokey']);
  expect((await app.call('open')).settings).toMatchObject({ sound: false, felt: 'wine' });
  expect((await app.call('statistics', { scope: 'standard' })).tally.played).toBe(3);
  expect(missingFrom(holdings(link), STORED)).toEqual([]);
});

test('files that cannot be read are left alone, and play made meanwhile outlives a restart', async () => {
  const folder = release.dataFolder();
  let isLocked = true;
  obstruct(folder, 'EACCES', () => isLocked);
  const app = await start(folder);
  await app.call('statistics', { scope: 'standard' });
  await app.call('dailyCalendar', {});
  await app.call('changeSettings', { sound: false });
  const { view } = await app.call('play', { move: 's' });
  await app.close();
  expect(app.notices()).toEqual([expect.stringContaining('cannot read all that is in')]);

  isLocked = false;
  const next = await start(folder);
  expect((await next.call('open')).settings).toMatchObject({ sound: false, felt: 'wine' });
  expect(await next.view()).toMatchObject({ attempt: view.attempt });
  await next.wait();
  expect(missingFrom(holdings(folder), STORED)).toEqual([]);
  expect(filesUnder(folder).filter((file) => /waiting|kept-aside/.test(file))).toEqual([]);
});

test('a file that is busy for 700 ms is read again, with no warning', async () => {
  const folder = release.dataFolder();
  const until = Date.now() + 700;
  obstruct(folder, 'EBUSY', () => Date.now() < until);
  const app = await start(folder);
  expect(await app.view()).toMatchObject({ deal: KLONDIKE.deal, moveCount: KLONDIKE.moveCount });
  expect(app.notices().filter((text) => /cannot|not being/.test(text))).toEqual([]);
  expect(missingFrom(holdings(folder), STORED)).toEqual([]);
});

test('a folder that is deleted during play is written again, and the player is told', async () => {
  const folder = release.dataFolder();
  const app = await start(folder);
  await app.wait();
  real.rmSync(folder, { recursive: true });
  await app.wait();
  expect(missingFrom(holdings(folder), STORED)).toEqual([]);
  expect(app.notices()).toEqual([expect.stringContaining('disappeared')]);
});

test("files that are not Baize's are left alone", async () => {
  const folder = release.dataFolder();
  const strangers = ['staging/next.json', 'staging/mine/notes.txt', 'games/klondike-laptop.json'];
  real.mkdirSync(join(folder, 'staging/mine'), { recursive: true });
  for (const file of strangers) real.writeFileSync(join(folder, file), file);
  const app = await start(folder);
  await app.call('play', { move: 's' });
  await app.call('exportBackup');
  await app.wait();
  expect(strangers.map((file) => real.readFileSync(join(folder, file), 'utf8'))).toEqual(strangers);
  expect(app.notices()).toEqual([]);
});

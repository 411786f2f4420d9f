import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_BACKUP_BYTES } from '#shared/records/limits';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { writeWithin } from '../../../src-main/services/backup/backup';
import { readBackup } from '../../../src-main/services/backup/read-backup';
import { readBackupText } from '../../../src-renderer/screens/records/backup-text';
import { backupOf } from '../../support/past-games';
import { BACKUP, dealGolf, gamesOf, GOLF, startPlayer, tallyOf, winGolf } from './players';

const NOTHING = {
  results: 0,
  dailies: 0,
  favourites: 0,
  settings: 0,
  gamesInProgress: 0,
  gamesPassedOver: 0,
  ownGames: 0,
};

const take = (app, text, withSettings = true) => app.call('importBackup', { text, withSettings });
const give = async (app) => (await app.call('exportBackup')).text;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

function edited(edit) {
  const file = JSON.parse(BACKUP);
  edit(file);
  return JSON.stringify(file);
}

test('everything arrives on another machine, and a second import adds nothing', async () => {
  const here = await startPlayer();
  await here.call('changeSettings', { felt: 'wine' });
  await here.call('setFavourite', { game: 'yukon', favourite: true });
  await winGolf(here);
  await here.call('newDeal', { game: 'klondike', houseRules: { draw: 2 } });
  await here.play('s', 's');
  const { view } = await here.call('undo');
  await here.call('playDaily', { date: '2026-02-02' });
  const text = await give(here);

  const there = await startPlayer();
  const news = { results: 1, dailies: 1, favourites: 1, settings: 1, gamesInProgress: 1 };
  expect(await take(there, text)).toEqual({ ...NOTHING, ...news });
  const later = there.reopen();
  expect(await take(later, text)).toEqual(NOTHING);
  expect(await later.view()).toEqual(view);
  const { recent: _, ...content } = JSON.parse(text).content;
  expect(JSON.parse(await give(later)).content).toMatchObject(content);
});

test('settings are left alone on request', async () => {
  const app = await startPlayer();
  expect((await take(app, BACKUP, false)).settings).toBe(0);
  expect((await app.call('open')).settings.felt).toBe('green');
});

describe('a game in progress', () => {
  async function twoMachines() {
    const [here, there] = [await startPlayer(), await startPlayer()];
    await dealGolf(here);
    await here.play(GOLF.line[0]);
    return { here, there, text: await give(here) };
  }

  test('never displaces another', async () => {
    const { there, text } = await twoMachines();
    await there.call('newDeal', { game: 'golf', deal: 99 });
    const own = await there.play('s');
    expect(await take(there, text)).toMatchObject({ gamesInProgress: 0, gamesPassedOver: 1 });
    expect(await there.view()).toEqual(own);
  });

  test('comes back further on, and an older backup does not rewind it', async () => {
    const { here, there, text } = await twoMachines();
    await take(there, text);
    await there.call('switchGame', { game: 'golf' });
    there.clock.now += 5000;
    await there.play(GOLF.line[1]);
    await take(here, await give(there));
    await take(here, text);
    expect((await here.view()).moveCount).toBe(2);
  });

  test('given up on one machine and won on the other is one game, won', async () => {
    const { here, there, text } = await twoMachines();
    await take(there, text);
    await there.call('switchGame', { game: 'golf' });
    await there.play(...GOLF.line.slice(1));
    await here.call('newDeal', {});
    const [lost, won] = [await give(here), await give(there)];
    await take(here, won);
    await take(there, lost);
    await take(there, text);
    await here.call('undo');
    for (const app of [here, there])
      expect(await tallyOf(app)).toMatchObject({ played: 1, won: 1 });
    expect((await there.view()).status).toBe('won');
  });
});

const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\uFEFF${BACKUP}`],
  ['CRLF', BACKUP.replaceAll('\n', '\r\n')],
  ['tabs', JSON.stringify(JSON.parse(BACKUP), null, '\t')],
  ['its keys in another order', JSON.stringify(JSON.parse(BACKUP), reversed, 4)],
  ['UTF-16', Buffer.from(`\uFEFF${BACKUP}`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\uFEFF${BACKUP}`, 'utf16le').swap16()],
  ['UTF-16 and no mark', Buffer.from(BACKUP, 'utf16le')],
  ['UTF-16, high byte first, and no mark', Buffer.from(BACKUP, 'utf16le').swap16()],
  ['no checksum', edited((file) => delete file.checksum)],
])('a backup saved again with %s reads the same', async (_, content) => {
  const expected = unwrap(readBackup(CATALOGUE, BACKUP));
  expect(readBackup(CATALOGUE, unwrap(await readBackupText(new Blob([content]))))).toEqual({
    ok: true,
    value: expected,
  });
  if (typeof content === 'string') expect(unwrap(readBackup(CATALOGUE, content))).toEqual(expected);
});

test('a bad backup is refused with its cause, and nothing changes', async () => {
  const app = await startPlayer();
  const before = filesIn(app.folder);
  const unsealed = (edit) => edited((file) => (delete file.checksum, edit(file.content)));
  const { results } = JSON.parse(BACKUP).content;
  const cases = [
    [' \n', 'This file is empty.'],
    ['Dear Sir', 'not a Baize backup'],
    ['["baize-backup"]', 'not a Baize backup'],
    [BACKUP.slice(0, -200), 'It is cut short'],
    [BACKUP.replace('\n{', '\n{{'), 'not valid JSON at line 2'],
    [edited((file) => file.content.results.at(-1).elapsedMs++), 'no longer matches its checksum'],
    [edited((file) => (file.content.results[1].won = 'yes')), 'Result 2 cannot be read.'],
    [edited((file) => (file.version = 3)), 'newer version of Baize: its format is version 3'],
    ['{"format":"baize-backup","version":9}', 'newer version'],
    [
      backupOf({ results: [{ ...results[0], variant: 'snap' }] }),
      'newer version of Baize: it has games of "snap"',
    ],
    [unsealed((content) => (content.results[0].moves = 't1-t1')), 'Result 1: The moves'],
    [
      unsealed((content) => content.gamesInProgress[0].turns.push('t1-t1')),
      'does not follow the rules',
    ],
    [edited((file) => delete file.content), 'Its contents are missing.'],
    [edited((file) => (file.content = [])), 'Its contents are missing.'],
    [edited((file) => (file.version = 'one')), 'does not say which version'],
    [edited((file) => (file.checksum = 7)), 'no longer matches its checksum'],
    [backupOf({ favourites: 7 }), 'newer version of Baize: it holds something'],
    ...['settings', 'favourites', 'recent', 'daily', 'gamesInProgress', 'results'].map((part) => [
      unsealed((content) => delete content[part]),
      'missing or cannot be read.',
    ]),
    [BACKUP.padEnd(MAX_BACKUP_BYTES + 1), 'larger than 100 MB'],
  ];
  for (const [text, cause] of cases) {
    const answer = await app.services.dispatch('importBackup', { text, withSettings: true });
    expect(answer.error).toContain(cause);
    expect(answer.error).toMatch(/\. Nothing has been changed\.$/);
    expect(answer.error).not.toMatch(/expected|invalid/i);
  }
  expect(filesIn(app.folder)).toEqual(before);
  expect(await gamesOf(app)).toEqual([]);
});

test("a stranger's file among the saved games is neither opened nor moved", async () => {
  const app = await startPlayer();
  await app.play('s');
  const own = readFileSync(join(app.folder, 'games/klondike.json'), 'utf8');
  const strangers = ['klondike-laptop', 'klondike.sync-conflict-1', 'daily.2026-03-01-laptop'];
  for (const name of strangers) writeFileSync(join(app.folder, `games/${name}.json`), own);
  const before = filesIn(app.folder);
  const text = await give(app);
  await take(app, text);
  expect(await app.call('setAsideGames')).toEqual([]);
  expect(JSON.parse(text).content.gamesInProgress).toHaveLength(1);
  expect(filesIn(app.folder)).toEqual(before);
  expect(app.events.filter(({ name }) => name === 'notice')).toEqual([]);
});

test('a backup that would be too large keeps every result, and the latest moves', () => {
  const backup = unwrap(readBackup(CATALOGUE, BACKUP));
  const { length } = writeWithin(backup, Infinity).text;
  const { text, movesLeftOut } = writeWithin(backup, length - 1);
  expect(text.length).toBeLessThan(length);
  expect(movesLeftOut).toBe(1);
  const [oldest, ...rest] = backup.results;
  expect(unwrap(readBackup(CATALOGUE, text)).results).toEqual([
    { ...oldest, moves: null },
    ...rest,
  ]);
});

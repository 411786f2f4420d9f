import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findGame } from '#shared/games/catalogue';
import { family } from '#shared/games/entry';
import { registryOf } from '#shared/games/registry';
import { replay } from '#shared/records/replay';
import { wonDeal } from '../../../build/solver/easy-deals';
import { store } from '../../support/assisted-services';
import { startServices } from '../../support/services';

const klondikeWith = (corrections) =>
  registryOf(
    family('Klondike', [
      { id: 'klondike', name: 'Klondike', ...findGame('klondike').rules, corrections },
    ]),
  );
const OLD = klondikeWith([]);
/** The stock may no longer be turned over. */
const CORRECTED = klondikeWith([{ stock: { passes: 1 } }]);
const INTO_SECOND_PASS = Array(26).fill('s');

const open = (games, folder?) => startServices({ folder, host: { games } });

async function begunUnderOldRules() {
  const app = open(OLD);
  await app.call('changeSettings', { autoMove: 'off' });
  await app.play(...INTO_SECOND_PASS);
  return app;
}

test('a saved game plays on under its own rules, and a new deal under the latest', async () => {
  const app = open(CORRECTED, (await begunUnderOldRules()).folder);
  const { table, notices } = await app.call('open');
  expect(notices).toEqual([]);
  expect(table.view).toMatchObject({ revision: 1, moveCount: 26, passesLeft: 'unlimited' });
  expect((await app.call('gameState', { game: 'klondike' })).revision).toBe(1);
  expect((await app.play(...INTO_SECOND_PASS)).moveCount).toBe(52);
  expect((await app.call('restart')).view.revision).toBe(1);
  expect((await app.call('newDeal', {})).view).toMatchObject({ revision: 2, passesLeft: 0 });
  await expect(app.play(...INTO_SECOND_PASS)).rejects.toThrow('no passes');
});

test('a record replays under its own rules, here and from a backup', async () => {
  const here = open(CORRECTED, (await begunUnderOldRules()).folder);
  await here.call('newDeal', {});
  await here.play('s');
  here.clock.now += 1000;
  await here.call('newDeal', {});
  const { checksum: _, ...unsealed } = JSON.parse((await here.call('exportBackup')).text);
  const there = open(CORRECTED);
  await there.call('importBackup', { text: JSON.stringify(unsealed), withSettings: false });
  for (const app of [here.reopen(), there]) {
    const { games } = await app.call('history', { page: 0 });
    expect(games.map(({ revision }) => revision)).toEqual([2, 1]);
    const played = await app.call('pastGame', games[1]);
    expect(replay(CORRECTED, played).ok).toBe(true);
    expect(replay(CORRECTED, { ...played, revision: 2 }).ok).toBe(false);
  }
});

test('a backup with rules from a later version is refused as such', async () => {
  const app = open(CORRECTED);
  await app.play('s');
  const inProgress = (await app.call('exportBackup')).text;
  await app.call('newDeal', {});
  for (const text of [inProgress, (await app.call('exportBackup')).text]) {
    const imported = open(OLD).call('importBackup', { text, withSettings: false });
    await expect(imported).rejects.toThrow('newer version of Baize');
  }
});

test('a daily challenge keeps the rules that it was proven by', async () => {
  const { view } = await open(CORRECTED).call('playDaily', { date: '2026-01-06' });
  expect(view).toMatchObject({ game: 'klondike', revision: 1, passesLeft: 'unlimited' });
});

test('a deal proven under one revision is not offered under another', async () => {
  const { deal, line } = wonDeal('klondike');
  const ready = [{ deal, grade: 'easy', line: line.join(' ') }];
  async function dealt(games) {
    const app = open(games);
    store(app.folder, 'deals/klondike', { ready, dealt: [], surveyedUsed: 0, fruitlessMs: {} });
    await app.call('changeSettings', { deals: 'winnable' });
    const { view } = await app.call('newDeal', {});
    return { deal: view.deal, files: readdirSync(join(app.folder, 'deals')) };
  }
  expect((await dealt(OLD)).deal).toBe(deal);
  // The stored line would still win here, so only its revision can rule it out.
  const corrected = await dealt(klondikeWith([{ takeBack: null }]));
  expect(corrected.deal).not.toBe(deal);
  // Nor was a surveyed deal used, which would have been noted in a file for this revision.
  expect(corrected.files).toEqual(['klondike.json']);
});

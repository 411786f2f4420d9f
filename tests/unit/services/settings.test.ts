import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/bridge/settings';
import { scratchFolder } from '../../../build/driver/scratch';
import { startServices } from '../../support/services';

test('settings and favourites outlast the process', async () => {
  const app = startServices();
  await app.call('changeSettings', { felt: 'wine' });
  await app.call('setFavourite', { game: 'smokey', favourite: true });
  const again = app.reopen();
  expect((await again.call('open')).settings).toEqual({ ...DEFAULT_SETTINGS, felt: 'wine' });
  expect((await again.call('library')).favourites).toEqual(['smokey']);
});

test('one bad setting costs only itself, and what is not understood is not overwritten', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'settings.json');
  const content = { felt: 'tartan', sound: false, later: 1 };
  writeFileSync(file, JSON.stringify({ version: 1, content }));

  const app = startServices({ folder });
  const { settings, notices } = await app.call('open');
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, sound: false });
  expect(notices).toMatchObject([{ tone: 'warning', text: expect.stringContaining('felt') }]);

  await app.call('changeSettings', { theme: 'dark' });
  expect(JSON.parse(readFileSync(file, 'utf8')).content).toEqual({ ...content, theme: 'dark' });
});

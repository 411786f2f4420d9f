import { readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { convertIcon } from 'app-builder-lib/out/util/iconConverter';
import { expect, inject, test } from 'vitest';
import settings from '../../build/electron-builder';
import { macSigning, windowsSigning } from '../../build/release/signing';
import { version } from '../../package.json';
import { filesUnder } from '../support/damage';

const { folder, contents } = inject('packed');
const read = (path) => readFileSync(join(contents, path), 'utf8');

test('the asar is under 10 MB', () => {
  expect(statSync(join(folder, 'resources', 'app.asar')).size).toBeLessThan(10e6);
});

test('the asar holds exactly what the app loads', () => {
  const files = filesUnder(contents);
  // A file is loaded if one that is loaded names it.
  const loaded = new Set(['package.json', 'out/renderer/index.html']);
  for (const path of loaded) {
    const text = /\.(c?js|json|html|css)$/.test(path) ? read(path) : '';
    for (const file of files) if (text.includes(basename(file))) loaded.add(file);
  }
  expect([...loaded].sort()).toEqual(files);
  expect(files).toEqual(
    expect.arrayContaining(['out/worker/solver.cjs', 'out/storage/writer.cjs']),
  );
  expect(files.filter((file) => !file.startsWith('out/'))).toEqual(['package.json']);

  const built = filesUnder('out').filter((file) => !/^cli\/|licences/.test(file));
  expect(files).toEqual([...built.map((file) => `out/${file}`), 'package.json']);
});

test('the main bundle imports only Electron and Node', () => {
  const imports = [...read('out/main/index.js').matchAll(/^import .*"(.+)";$/gm)];
  const packages = imports.map((match) => match[1]).filter((name) => !isBuiltin(name));
  expect([...new Set(packages)]).toEqual(['electron']);
});

test("nothing can point the app at a developer's server", () => {
  expect(readFileSync('src-main/electron/dev-page.ts', 'utf8')).toContain('BAIZE_DEV_PAGE');
  expect(read('out/main/index.js')).not.toContain('BAIZE_DEV_PAGE');
});

test('the fuses are set in the program', async () => {
  const wire = await getCurrentFuseWire(join(folder, 'baize'));
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
  const names = Object.values(FuseV1Options).filter((name) => typeof name === 'string');
  expect(names.filter(isOn)).toEqual([
    'EnableEmbeddedAsarIntegrityValidation',
    'OnlyLoadAppFromAsar',
  ]);
});

test('the licences of the code, the fonts and the art lie beside the asar', () => {
  const text = readFileSync(join(folder, 'resources', 'licences.txt'), 'utf8');
  const credited = [...text.matchAll(/^-{78}\n\n(\S+) \d/gm)].map((match) => match[1]);
  expect(credited).toEqual(
    expect.arrayContaining([
      'pixi.js',
      'preact',
      'electron-store',
      'zod',
      '@letele/playing-cards',
      '@fontsource-variable/inter',
      '@fontsource/barlow-semi-condensed',
      '@fontsource/roboto-condensed',
    ]),
  );
  expect(credited).not.toContain('react');
  expect(text).toContain('SIL OPEN FONT LICENSE');
  expect(text).not.toMatch(/General Public License/i);
});

test("each system's settings pass electron-builder's schema, which catches a mistake", async () => {
  const validate = (config) => validateConfiguration(config, { isEnabled: false });
  await validate({ ...settings });
  const secrets = { CSC_LINK: 'set', APPLE_ID: 'set', WIN_CSC_LINK: 'set' };
  await validate({ mac: macSigning(secrets), win: windowsSigning(secrets) });
  for (const part of ['win', 'nsis', 'mac', 'linux', 'deb']) {
    await expect(validate({ [part]: { ...settings[part], misspelt: true } })).rejects.toThrow(part);
  }
});

test('the AppStream metadata lies where an AppImage needs it', () => {
  const path = join(folder, 'usr/share/metainfo', `${settings.appId}.metainfo.xml`);
  expect(readFileSync(path, 'utf8')).toContain(`<release version="${version.replace('-', '~')}"`);
});

test.each([
  ['win', 'ico'],
  ['mac', 'icns'],
  ['linux', 'set'],
])('electron-builder takes the icon for %s as it is', async (system, format) => {
  const { icon } = settings[system];
  const { icons } = await convertIcon({ sources: [icon], roots: ['.'], format });
  expect(icons.map(({ file }) => file)).toEqual([join(icon)]);
});

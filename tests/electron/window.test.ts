import { EventEmitter } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { COMMANDS } from '#shared/bridge/commands';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { DAMAGE, keptAside } from '../support/damage';
import { RELEASES } from '../support/releases';
import { launch } from './stand-in/launch';

const MAIN = { x: 0, y: 0, width: 1920, height: 1080 };
const RIGHT = { x: 1920, y: 0, width: 2560, height: 1440 };

test('the window remembers its place, and comes back onto a screen that is there', async () => {
  const first = await launch({ screens: [MAIN, RIGHT] });
  const bounds = { x: 2400, y: 300, width: 1000, height: 700 };
  Object.assign(first.window.state, { bounds, maximized: true });

  const second = await launch({ screens: [MAIN, RIGHT], folder: await first.quit() });
  expect(second.window.state).toMatchObject({ bounds, maximized: true, minimumSize: [800, 630] });

  const third = await launch({ screens: [MAIN], folder: await second.quit() });
  expect(third.window.state.bounds).toEqual({ ...bounds, x: 460, y: 190 });
});

test('on a screen lower than the smallest page, the window still fits', async () => {
  const { window } = await launch({ screens: [{ x: 0, y: 0, width: 1093, height: 566 }] });
  expect(window.state).toMatchObject({ bounds: { height: 566 }, minimumSize: [800, 566] });
});

test.each(RELEASES)('the window opens where release $version left it', async (release) => {
  const { window } = await launch({ folder: release.dataFolder() });
  expect(window.state).toMatchObject(release.window);
});

test.each(Object.entries(DAMAGE))("the window's file %s costs nothing", async (_, damage) => {
  const folder = RELEASES[0].dataFolder();
  const bad = Buffer.from(damage(readFileSync(`${folder}/window.json`)));
  writeFileSync(`${folder}/window.json`, bad);
  const app = await launch({ folder });
  expect(app.window.state).toMatchObject(RELEASES[0].window);
  expect(unwrap(await app.connect().call('open')).notices).toHaveLength(1);
  expect(keptAside(folder)).toEqual([bad]);
});

test('a move of the window is saved without waiting for it to close', async () => {
  const { window, folder } = await launch();
  window.state.bounds = { x: 5, y: 6, width: 900, height: 700 };
  window.emit('move');
  const stored = () => JSON.parse(readFileSync(`${folder}/window.json`, 'utf8')).content.bounds;
  await vi.waitFor(() => expect(stored()).toEqual(window.state.bounds), 10_000);
});

test('a crashed renderer reloads into the same game, but not for ever', async () => {
  const app = await launch();
  const page = app.window.webContents;
  const { view } = unwrap(await app.connect().call('play', { move: 's' }));
  for (const loads of [2, 3, 4]) {
    page.crash();
    await vi.waitUntil(() => page.loads === loads);
    const { table } = unwrap(await app.connect().call('open'));
    expect(table.view).toMatchObject({ piles: view.piles, canUndo: true });
  }
  page.crash();
  await vi.waitUntil(() => app.seen.exitStatus !== undefined);
  expect(app.seen.errorBoxes).toEqual([expect.stringContaining('keeps stopping')]);
});

test("the system's title bar and menus follow the theme", async () => {
  const app = await launch();
  await app.connect().call('changeSettings', { theme: 'dark' });
  const next = await launch({ folder: await app.quit() });
  await next.connect().call('open');
  for (const { electron } of [app, next]) expect(electron.nativeTheme.themeSource).toBe('dark');
});

describe.each(['linux', 'win32', 'darwin'])('the menus on %s', (platform) => {
  test('hold every command once, with its shortcut, and send it to the page', async () => {
    const app = await launch({ platform });
    const bridge = app.connect();
    const heard = [];
    bridge.on('command', (name) => heard.push(name));
    await bridge.call('open');

    const items = app.seen.menu.flatMap((menu) => menu.submenu);
    for (const item of items.filter(({ id }) => id)) {
      const { label, shortcut } = COMMANDS[item.id];
      expect(item).toMatchObject({ label: english.format(label), accelerator: shortcut });
      item.click();
    }
    await vi.waitFor(() => expect(heard.map(String).sort()).toEqual(Object.keys(COMMANDS).sort()));

    const roles = items.map((item) => item.role);
    expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'quit']));
    expect(app.seen.menu[0].label).toBe(platform === 'darwin' ? 'Baize' : '&Game');

    items.find((item) => item.label === 'Licences').click();
    expect(readFileSync(app.seen.opened[0], 'utf8')).toContain('MIT License');
  });
});

describe('Get the Latest Version', () => {
  const repository = 'https://forge.invalid/baize';
  const address = `${repository}/releases/latest`;
  const itemIn = ({ menu }) =>
    menu.at(-1).submenu.find(({ label }) => label === 'Get the Latest Version');

  test("opens the releases page in the system's browser, from either menu", async () => {
    const app = await launch({ repository });
    itemIn(app.seen).click();
    const { releasesPage } = unwrap(await app.connect().call('open'));
    for (const url of [releasesPage, `${address}/more`, repository]) {
      expect(app.window.webContents.onWindowOpen({ url })).toEqual({ action: 'deny' });
    }
    expect(app.seen.opened).toEqual([address, address]);
  });

  test('is absent from a build that knows no repository', async () => {
    const app = await launch();
    expect(itemIn(app.seen)).toBeUndefined();
    expect(unwrap(await app.connect().call('open')).releasesPage).toBeUndefined();
  });
});

test("a menu's command comes after a gesture, without which the page cannot copy", async () => {
  const app = await launch();
  const bridge = app.connect();
  await bridge.call('open');
  const gestures = new Promise((resolve) =>
    bridge.on('command', () => resolve(app.window.webContents.gestures)),
  );
  const items = app.seen.menu.flatMap((menu) => menu.submenu);
  items.find(({ id }) => id === 'copyDealCode').click();
  expect(await gestures).toBe(1);
});

test.each(['linux', 'darwin'])('every label in the menus on %s is a message', async (platform) => {
  vi.stubEnv('BAIZE_LANGUAGE', 'en-XA');
  const repository = 'https://forge.invalid/baize';
  const { window, seen } = await launch({ platform, repository }).finally(() => vi.unstubAllEnvs());
  window.webContents.emit('context-menu', {}, { isEditable: true, editFlags: {} });
  const items = [...seen.menu.flatMap((menu) => [menu, ...menu.submenu]), ...seen.popUps[0]];
  const shown = items.filter(({ type, label }) => type !== 'separator' && label !== 'Baize');
  expect(shown.length).toBeGreaterThan(40);
  expect(shown.filter(({ label }) => !label || /[a-z]/i.test(label))).toEqual([]);
});

test('the menus change language with the setting', async () => {
  const { seen, connect } = await launch({ platform: 'linux' });
  await connect().call('changeSettings', { language: 'en-XA' });
  expect(seen.menu[0].label).not.toMatch(/[a-z]/);
});

test('the View menu changes the Size setting, and has no zoom of its own', async () => {
  const { seen, window } = await launch({ platform: 'win32' });
  expect(window.webContents.zoomLevel).toBe(0);
  const view = seen.menu.find(({ label }) => label.includes('View')).submenu;
  expect(view.flatMap(({ id, role }) => id ?? role ?? [])).toEqual([
    'larger',
    'smaller',
    'usualSize',
    'togglefullscreen',
  ]);
});

test('a right click offers Paste in a text field, and nothing on the table', async () => {
  const { window, seen } = await launch();
  for (const isEditable of [false, true]) {
    window.webContents.emit('context-menu', {}, { isEditable, editFlags: { canPaste: true } });
  }
  expect(seen.popUps).toEqual([
    expect.arrayContaining([{ role: 'paste', label: 'Paste', enabled: true }]),
  ]);
});

test.each([
  ['completed', 'info', 'Saved as /backups/mine.json.'],
  ['cancelled', 'info', 'backup.json was not saved.'],
  ['interrupted', 'warning', expect.stringContaining('backup.json could not be saved.')],
])('the player hears that saving a file was %s', async (state, tone, text) => {
  const app = await launch();
  const bridge = app.connect();
  await bridge.call('open');
  const notice = new Promise((resolve) => bridge.on('notice', resolve));
  const item = Object.assign(new EventEmitter(), {
    getFilename: () => 'backup.json',
    getSavePath: () => '/backups/mine.json',
    setSaveDialogOptions: vi.fn(),
  });
  app.electron.session.defaultSession.emit('will-download', {}, item);
  expect(item.setSaveDialogOptions).toHaveBeenCalledWith({ title: 'Save backup.json' });
  item.emit('done', {}, state);
  expect(await notice).toMatchObject({ tone, text });
});

test('no two commands share a shortcut, or take one from the system', () => {
  const system = 'ACHMQVWX'.split('').map((key) => `CmdOrCtrl+${key}`);
  const shortcuts = [...system, ...Object.values(COMMANDS).flatMap((one) => one.shortcut ?? [])];
  expect([...new Set(shortcuts)]).toEqual(shortcuts);
});

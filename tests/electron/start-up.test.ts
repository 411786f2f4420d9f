import { existsSync, rmdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { unwrap } from '#shared/result';
import { ROOT, startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';
import { launch } from './stand-in/launch';

const viewOf = async (bridge) => unwrap(await bridge.call('open')).table.view;

test('start-up settles the profile, the scheme and the session before there is a window', async () => {
  const { seen, folder, window } = await launch();
  const order = [
    'setPath',
    'registerSchemesAsPrivileged',
    'requestSingleInstanceLock',
    'session',
    'protocol.handle',
    'setApplicationMenu',
    'BrowserWindow',
    'ipc baize',
  ];
  expect([...new Set(seen.calls)].filter((call) => order.includes(call))).toEqual(order);
  expect(seen.paths.userData).toBe(join(folder, 'electron'));
  expect(window.webContents.mainFrame.url).toBe('app://bundle/');
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
});

test("the app's folder survives the quotes that Playwright puts round it on Windows", () => {
  expect(ROOT).not.toMatch(/[\\/]$/);
});

test('the flags choose the game and the deal', async () => {
  const app = await launch({ flags: ['--game=smokey', '--deal', '12'] });
  expect(await viewOf(app.connect())).toMatchObject({ game: 'smokey', deal: 12 });
});

test.each([
  ['--game=no-such-game', 'no-such-game'],
  ['--deal=0', 'whole number'],
])('%s ends in an error box, not in a process without a window', async (flag, cause) => {
  const complain = vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  const folder = join(scratchFolder(), 'data');
  const { seen } = await launch({ folder, flags: [flag] });
  expect(existsSync(folder)).toBe(false);
  expect(complain).toHaveBeenLastCalledWith(expect.stringContaining(cause));
  expect(seen).toMatchObject({ errorBoxes: [expect.stringContaining(cause)], exitStatus: 64 });
  expect(seen.windows).toEqual([]);
  expect(dirname(seen.paths.userData)).toBe(tmpdir());
  rmdirSync(seen.paths.userData);
  expect(seen.switches['host-resolver-rules']).toBe('MAP * ~NOTFOUND');
});

test('a second instance hands its request to the first, and ends', async () => {
  const first = await launch();
  const shown = vi.fn();
  const bridge = first.connect();
  await bridge.call('open');
  bridge.on('table', ({ view }) => shown(view.game));
  first.window.state.minimized = true;

  const flags = ['--game=trigon'];
  const second = await launch({ folder: first.folder, flags, isFirstInstance: false });
  expect(second.seen).toMatchObject({ windows: [], errorBoxes: [], exitStatus: 0 });
  expect(first.window.state).toMatchObject({ minimized: false, timesShown: 1 });
  await vi.waitFor(() => expect(shown).toHaveBeenCalledWith('trigon'));
});

test("on a folder that the browser host has, it opens that host's page", async () => {
  const folder = scratchFolder();
  const host = await startHost(folder);
  const { seen } = await launch({ folder });
  await host.stop();
  expect(seen).toMatchObject({ windows: [], opened: [host.address], exitStatus: 0 });
});

test('it starts on a folder that cannot be written, where Electron refuses its lock', async () => {
  const obstacle = join(scratchFolder(), 'obstacle');
  writeFileSync(obstacle, '');
  const app = await launch({ folder: join(obstacle, 'data'), isFirstInstance: false });
  const { notices } = unwrap(await app.connect().call('open'));
  expect(notices[0].text).toContain('not being saved');
});

test('quitting saves the clock, and the other host resumes the game', async () => {
  const app = await launch();
  const bridge = app.connect();
  await bridge.call('setVisible', { visible: true });
  const { view } = unwrap(await bridge.call('play', { move: 's' }));
  await new Promise((resolve) => setTimeout(resolve, 60));
  const host = await startHost(await app.quit());
  const resumed = await viewOf(connectBridge(host.address));
  await host.stop();
  expect(app.seen.exitStatus).toBe(0);
  expect(resumed.piles).toEqual(view.piles);
  expect(resumed.elapsedMs).toBeGreaterThanOrEqual(view.elapsedMs + 50);
});

test("the solver's thread starts from the packaged files, and does not hold up quitting", async () => {
  const app = await launch({ flags: ['--game=klondike', '--deal=2'] });
  const bridge = app.connect();
  expect(unwrap(await bridge.call('hint'))).toMatchObject({ kind: 'move' });
  await app.quit();
  expect(app.seen.exitStatus).toBe(0);
});

test('the clock stands still while the machine sleeps', async () => {
  const app = await launch();
  const bridge = app.connect();
  await bridge.call('setVisible', { visible: true });
  await bridge.call('play', { move: 's' });
  const running = [];
  bridge.on('table', ({ view }) => running.push(view.clockRunning));
  app.electron.powerMonitor.emit('suspend');
  await vi.waitFor(() => expect(running).toEqual([false]));
  app.electron.powerMonitor.emit('resume');
  await vi.waitFor(() => expect(running).toEqual([false, true]));
});

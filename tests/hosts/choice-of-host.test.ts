import { spawn, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../build/driver/scratch';

/** A copy of the built package, beside an `electron` package whose installer is `installer`. */
function install(installer) {
  const root = scratchFolder();
  cpSync('out', join(root, 'out'), { recursive: true });
  cpSync('package.json', join(root, 'package.json'));
  if (installer) {
    const electron = join(root, 'node_modules', 'electron');
    mkdirSync(electron, { recursive: true });
    writeFileSync(join(electron, 'package.json'), '{"version":"45.0.0"}');
    writeFileSync(join(electron, 'install.js'), installer);
  }
  return root;
}

const fetching = (script) => `
  const fs = require('node:fs');
  fs.mkdirSync(__dirname + '/dist');
  fs.writeFileSync(__dirname + '/dist/run', ${JSON.stringify(`#!/bin/sh\n${script}`)}, { mode: 0o755 });
  fs.writeFileSync(__dirname + '/path.txt', 'run');`;

const ENV = {
  DISPLAY: ':none',
  WAYLAND_DISPLAY: '',
  ELECTRON_SKIP_BINARY_DOWNLOAD: '',
  NODE_PATH: '',
};

async function open(root, flags, env, uid) {
  const words = [join(root, 'out/cli/baize.js'), '--data-dir', join(root, 'data'), ...flags];
  const child = spawn(process.execPath, words, { env: { ...process.env, ...ENV, ...env }, uid });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const closed = new Promise((resolve) => child.on('close', resolve));
  await vi.waitUntil(() => output.stdout || child.exitCode !== null, 30_000);
  return { output, closed, stop: () => (child.kill(), closed) };
}

// The stand-ins for Electron and for a browser are shell scripts.
describe.skipIf(process.platform === 'win32')('baize', () => {
  test('fetches Electron, and runs the app in it with its flags', async () => {
    const root = install(fetching('echo "$@" $ELECTRON_RUN_AS_NODE'));
    const run = await open(root, ['--game', 'smokey', '--deal', '7'], {
      ELECTRON_RUN_AS_NODE: '1',
    });
    expect(await run.closed).toBe(0);
    expect(run.output.stdout.replace(' --no-sandbox', '')).toBe(
      `${root} --data-dir=${join(root, 'data')} --game=smokey --deal=7\n`,
    );
  });

  test("fetches Electron into the player's cache, once, if its own folder is root's", async ({
    skip,
  }) => {
    const root = install(`require('downloader'); ${fetching('echo "$0"')}`);
    const [electron, home] = [join(root, 'node_modules/electron'), scratchFolder()];
    writeFileSync(join(root, 'node_modules/downloader.js'), '');
    for (const folder of [root, home]) chmodSync(folder, 0o777);
    chmodSync(electron, 0o555);
    onTestFinished(() => chmodSync(electron, 0o755));
    const nobody = process.getuid() === 0 ? 65534 : undefined;
    skip(
      spawnSync(process.execPath, ['-v'], { uid: nobody }).status !== 0,
      'Node is for root alone',
    );
    for (const noDownload of ['', '1']) {
      const env = { HOME: home, XDG_CACHE_HOME: '', ELECTRON_SKIP_BINARY_DOWNLOAD: noDownload };
      const run = await open(root, ['--no-open'], env, nobody);
      await run.stop();
      expect(run.output.stderr).toBe('');
      expect(run.output.stdout.replace(home, '~')).toMatch(/^~.*\/Baize\/electron-45.0.0\/dist/);
    }
  });

  test.each([
    ['is not installed', undefined, {}],
    ['could not be fetched (no route)', 'throw new Error("no route")', {}],
    ['could not start (status 127)', fetching('exit 127'), {}],
    ['is not fetched while', fetching('exit 0'), { ELECTRON_SKIP_BINARY_DOWNLOAD: '1' }],
  ])('says in one line that Electron %s, and uses a browser', async (reason, installer, env) => {
    const run = await open(install(installer), ['--no-open'], env);
    await run.stop();
    expect(run.output.stdout).toMatch(/^http:\S+\n$/);
    expect(run.output.stderr).toContain(reason);
    expect(run.output.stderr).toMatch(/^Electron .*, so Baize runs in a browser\.\n$/);
  });

  test('does not turn to a browser after the app has refused the request', async () => {
    const run = await open(install(fetching('exit 64')), ['--no-open']);
    expect([await run.closed, run.output.stdout]).toEqual([1, '']);
  });

  test('opens its address as an app window', async () => {
    const root = install();
    const [browser, heard] = [join(root, 'browser'), join(root, 'heard')];
    writeFileSync(browser, `#!/bin/sh\necho "$1" > "${heard}"`, { mode: 0o755 });
    const run = await open(root, ['--browser'], { BAIZE_BROWSER: browser });
    await vi
      .waitFor(() => expect(readFileSync(heard, 'utf8')).toBe(`--app=${run.output.stdout}`), 10_000)
      .finally(run.stop);
    expect(run.output.stderr).toBe('');
  });
});

test.each([
  [['--deal', '1.5'], 'A deal is a whole number'],
  [['--game', 'no-such-game'], 'no-such-game'],
  [['--game', ''], 'no game with the id'],
  [['klondike'], "unknown command 'klondike'"],
  [['--colour'], "unknown option '--colour'"],
  [['--data-dir', ''], 'folder'],
])('baize %j is refused with its cause, and makes no data folder', (flags, cause) => {
  const folder = join(scratchFolder(), 'data');
  const words = ['out/cli/baize.js', '--browser', '--no-open', '--data-dir', folder];
  const run = spawnSync(process.execPath, [...words, ...flags], { timeout: 30_000 });
  expect([run.status, String(run.stdout)]).toEqual([1, '']);
  expect(String(run.stderr)).toContain(cause);
  expect(existsSync(folder)).toBe(false);
});

import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '#shared/result';
import { keptAside } from '../support/damage';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

async function start(folder, ...flags) {
  const host = await startHost(folder, { flags });
  onTestFinished(() => host.stop('SIGKILL'));
  return host;
}
const viewOf = async (host) => unwrap(await connectBridge(host.address).call('open')).table.view;

test('of three processes started together, one serves and the others point to it', async () => {
  const folder = scratchFolder();
  const hosts = await Promise.all([start(folder), start(folder), start(`${folder}/.`)]);
  expect(new Set(hosts.map((host) => host.address)).size).toBe(1);
  const statuses = () => hosts.map((host) => String(host.child.exitCode)).sort();
  await vi.waitFor(() => expect(statuses()).toEqual(['0', '0', 'null']), 10_000);
});

test("a second process's request is carried out by the first, or refused with its cause", async () => {
  const folder = scratchFolder();
  const first = await start(folder);
  await start(folder, '--game', 'smokey', '--deal', '3');
  await expect(start(folder, '--game', 'no-such-game')).rejects.toThrow('no-such-game');
  expect(await viewOf(first)).toMatchObject({ game: 'smokey', deal: 3 });
});

test('the lock of a killed process does not block the next', async () => {
  const folder = scratchFolder();
  const first = await start(folder, '--deal', '5');
  await first.stop('SIGKILL');
  const next = await start(folder);
  expect([(await viewOf(next)).deal, next.complaints()]).toEqual([5, '']);
});

test.each(['owner.key', '.'])(
  'a second process finds the first after %s is deleted',
  async (gone) => {
    const folder = scratchFolder();
    const first = await start(folder);
    await viewOf(first);
    rmSync(join(folder, gone), { recursive: true });
    expect((await start(folder)).address).toBe(first.address);
  },
);

test("a second process finds the first once the folder's drive is back, and spares a key of the player's own", async () => {
  const [link, drive] = ['link', 'drive'].map((name) => join(scratchFolder(), name));
  symlinkSync(drive, link, 'junction');
  const first = await start(link);
  mkdirSync(drive);
  writeFileSync(join(drive, 'owner.key'), 'mine');
  expect((await start(link)).address).toBe(first.address);
  expect(readFileSync(join(drive, 'owner.key'), 'utf8')).toBe('mine');
});

// Node 20 pads a short name with zeros, shown as @, and Electron's Node does not.
test.runIf(process.platform === 'linux')('the lock has one name under every Node', async () => {
  const folder = scratchFolder();
  await start(folder);
  const digest = createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 24);
  const names = readFileSync('/proc/net/unix', 'utf8').split(/\s/);
  expect(names.find((name) => name.includes(digest))).toBe(`@baize-${digest}`.padEnd(108, '-'));
});

test('two pages playing at once lose no move, and end on the same table', async () => {
  const folder = scratchFolder();
  const host = await start(folder, '--game', 'klondike', '--deal', '1');
  const pages = [connectBridge(host.address), connectBridge(host.address)];
  const shown = [];
  for (const [index, page] of pages.entries()) {
    page.on('table', ({ view }) => (shown[index] = view));
    await page.call('changeSettings', { autoMove: 'off' });
  }
  const draw = (index) =>
    pages[index].call('play', { move: 's' }).then((drawn) => (shown[index] = unwrap(drawn).view));
  await Promise.all(Array.from({ length: 20 }, (_, turn) => draw(turn % 2)));
  await vi.waitFor(() => expect(shown.map((view) => view.moveCount)).toEqual([20, 20]));

  await host.stop('SIGKILL');
  expect((await viewOf(await start(folder))).piles).toEqual(shown[0].piles);
  expect(keptAside(folder)).toEqual([]);
});

test('the clock runs while any page is in sight', async () => {
  const host = await start(scratchFolder());
  const [one, other] = [connectBridge(host.address), connectBridge(host.address)];
  const isRunning = async () =>
    unwrap(await one.call('setVisible', { visible: false })).view.clockRunning;
  await other.call('setVisible', { visible: true });
  await other.call('play', { move: 's' });
  expect(await isRunning()).toBe(true);
  other.close();
  await expect.poll(isRunning).toBe(false);
});

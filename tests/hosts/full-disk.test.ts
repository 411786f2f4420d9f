import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '#shared/result';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

const canLimit = spawnSync('prlimit', ['--version']).status === 0;

// A limit on the size of a process's files cuts its writes short just as a full disk does.
test.skipIf(!canLimit).each([
  ['nearly full', 200],
  ['full', 0],
])('on a %s disk, play goes on and the good file stays (needs prlimit)', async (_, room) => {
  const folder = scratchFolder();
  const host = await startHost(folder, { flags: ['--game', 'klondike', '--deal', '1'] });
  onTestFinished(() => host.stop('SIGKILL'));
  const leaveRoom = (bytes) => execFileSync('prlimit', [`-p${host.child.pid}`, `-f${bytes}:`]);
  const stored = () => readFileSync(join(folder, 'games', 'klondike.json'), 'utf8');
  const bridge = connectBridge(host.address);
  const notices = [];
  bridge.on('notice', (notice) => notices.push(notice.text));
  await bridge.call('open');
  await bridge.call('play', { move: 's' });
  const good = stored();

  leaveRoom(room);
  unwrap(await bridge.call('play', { move: 's' }));
  const { view } = unwrap(await bridge.call('play', { move: 's' }));
  expect(stored()).toBe(good);
  expect(notices).toEqual([expect.stringContaining('not being saved, because the disk is full')]);
  const laterPage = unwrap(await connectBridge(host.address).call('open'));
  expect(laterPage.notices.map((notice) => notice.text)).toEqual(notices);

  leaveRoom('unlimited');
  await vi.waitFor(() => expect(notices[1]).toContain('being saved again'), 15_000);
  await host.stop('SIGKILL');
  const next = await startHost(folder);
  const opening = unwrap(await connectBridge(next.address).call('open'));
  await next.stop();
  expect([opening.table.view.piles, opening.notices]).toEqual([view.piles, []]);
});

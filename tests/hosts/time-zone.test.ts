import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unwrap } from '#shared/result';
import { COMMAND, startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';

/** They are 25 hours apart, and so never share a date. */
const [WEST, EAST] = ['Pacific/Pago_Pago', 'Pacific/Kiritimati'];
const zoneFile = (zone) => `/usr/share/zoneinfo/${zone}`;
const dateIn = (timeZone) => new Date().toLocaleDateString('sv', { timeZone });

/** Starts a command that sees `folder` as /etc, while the rest of the system keeps its own. */
const withEtc = (folder) => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  'mount -B "$0" /etc && exec "$@"',
  folder,
];

const [program, ...words] = withEtc(scratchFolder());
const isPossible =
  existsSync(zoneFile(EAST)) && spawnSync(program, [...words, 'true']).status === 0;

test.runIf(isPossible)("today follows a change of the system's time zone", async () => {
  const etc = scratchFolder();
  function travelTo(zone) {
    symlinkSync(zoneFile(zone), join(etc, 'next'));
    renameSync(join(etc, 'next'), join(etc, 'localtime'));
  }
  travelTo(WEST);
  const command = [...withEtc(etc), process.execPath, COMMAND];
  const host = await startHost(scratchFolder(), { command, env: { TZ: undefined } });
  onTestFinished(() => host.stop());
  const bridge = connectBridge(host.address);
  for (const zone of [WEST, EAST]) {
    travelTo(zone);
    await vi.waitFor(async () => {
      expect(unwrap(await bridge.call('dailyCalendar', {})).today.date).toBe(dateIn(zone));
    }, 20_000);
  }
});

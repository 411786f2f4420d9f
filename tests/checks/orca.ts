// Wins a game through Orca from what it speaks, and listens to every screen:
// `npm run check:orca -- [game] [screens] [SCREEN...]`. All that was said is saved for reading.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { unwrap } from '#shared/result';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge } from '../../build/driver/socket-bridge';
import { Listener } from '../../build/orca/listener';
import { obstacle, openDesktop } from '../../build/orca/rig';
import { findChromium } from '../../src-main/browser/find-chromium';
import { sandboxFlags } from '../../src-main/host/sandbox';
import { hearScreens } from './orca/screens';
import { winByEar } from './orca/game';

const TRANSCRIPT = 'test-results/orca.txt';
const LOG = 'test-results/orca.log';
const BACKUP = readFileSync(new URL('../fixtures/backup-1.json', import.meta.url), 'utf8');
const asked = process.argv.length > 2 ? process.argv.slice(2) : ['game', 'screens'];

const cause = obstacle();
if (cause) {
  console.error(cause);
  process.exit(1);
}

const desktop = await openDesktop();
const orca = new Listener(desktop);
const host = await startHost(scratchFolder(), { env: { BAIZE_LANGUAGE: 'en' } });
process.prependListener('exit', () => {
  host.child.kill();
  mkdirSync('test-results', { recursive: true });
  writeFileSync(TRANSCRIPT, `${orca.transcript.join('\n')}\n`);
  copyFileSync(orca.logFile, LOG);
  console.log(`What Orca said is in ${TRANSCRIPT}, and why in ${LOG}.`);
});
const bridge = connectBridge(host.address);
unwrap(
  await bridge.call('changeSettings', { animationSpeed: 'instant', autoMove: 'off', sound: false }),
);
unwrap(await bridge.call('newDeal', { game: 'freecell', deal: 40 }));
await orca.hear(/Screen reader on/);

// Started as a player's would be: Playwright's own launch fakes the focus.
const profile = join(desktop.home, 'chromium');
desktop.start(findChromium()!, [
  `--app=${host.address}`,
  `--user-data-dir=${profile}`,
  '--force-renderer-accessibility',
  '--remote-debugging-port=0',
  '--no-first-run',
  // A bar of warnings about flags would take the focus after a screen's last control.
  '--test-type',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-component-update',
  ...sandboxFlags(),
]);
await orca.hear(/Arrow keys go between piles/);
await orca.hear(/Focus mode/);
await orca.silence(2000);

if (asked.includes('game')) console.log(`Won by ear, in ${await winByEar(orca)} moves and Finish.`);

const screens = asked.filter((word) => word !== 'game');
if (screens.length > 0) {
  unwrap(await bridge.call('importBackup', { text: BACKUP, withSettings: false }));
  unwrap(await bridge.call('newDeal', { game: 'klondike', deal: 1 }));
  unwrap(await bridge.call('play', { move: 's' }));
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const [page] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts()[0].pages();
  const faults = await hearScreens(
    orca,
    page,
    screens.filter((word) => word !== 'screens'),
  );
  console.log(
    faults.join('\n') || 'Each screen says its title, names its controls and gives the keys back.',
  );
  if (faults.length > 0) process.exit(1);
}
process.exit(0);

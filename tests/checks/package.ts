// Installs Baize outside the checkout, from its tarball and from a git URL, and uses it there.
// The git URL installs the last commit, and so leaves out changes that are not committed.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../build/driver/hosts';
import { TableDriver } from '../../build/driver/table';
import { ROOT, startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';

const IS_WINDOWS = process.platform === 'win32';

const run = (command: string, cwd: string, input?: string) =>
  execSync(command, { cwd, input, encoding: 'utf8' }).trim();

function checkCommands(bin: string, home: string): void {
  const baize = (words: string, input?: string) => run(`"${bin}" ${words}`, home, input);
  assert.match(baize('games'), /"id":"smokey"/);
  const position = baize('deal klondike 1');
  assert(JSON.parse(baize('moves', position)).moves.includes('s'));
  assert.match(baize('solve --ms 20000', position), /"verdict":"winnable"/);
  assert.match(baize('hint', position), /"move":"/);
  assert.match(baize('autoplay', baize('deal golf 1')), /"won":/);
  assert.match(baize('daily 2026-01-01'), /"game":"/);
}

async function checkApp(command: string[]): Promise<void> {
  const browser = await launchChromium();
  const folder = scratchFolder();
  const host = await startHost(folder, { command, flags: ['--game', 'smokey'] });
  try {
    const page = await browser.newPage();
    await page.goto(host.address);
    const table = new TableDriver(page);
    await table.atRest();
    await table.play('s');
    // Only the disk's own thread, a bundle of its own, can have written this.
    assert(existsSync(join(folder, 'games', 'smokey.json')));
    assert.equal(host.complaints(), '');
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
}

const packed = scratchFolder();
run(`npm pack --silent --pack-destination "${packed}"`, ROOT);
const tarball = join(packed, readdirSync(packed)[0]);
console.log(`The tarball is ${(statSync(tarball).size / 1e6).toFixed(1)} MB.`);

const sources = {
  'the tarball': tarball,
  'a git URL': `git+${pathToFileURL(join(ROOT, '.git')).href}`,
};
for (const [name, source] of Object.entries(sources)) {
  for (const isGlobal of [false, true]) {
    const home = scratchFolder();
    const flags = `--global=${isGlobal} --prefix "${home}" --no-audit --no-fund --loglevel=error`;
    run(`npm install ${flags} "${source}"`, home);
    const globalBin = IS_WINDOWS ? '' : 'bin';
    const bin = join(home, isGlobal ? globalBin : join('node_modules', '.bin'), 'baize');
    checkCommands(bin, home);
    // On Windows the command is a batch file, which would outlive a signal.
    const script = join(home, 'node_modules', 'baize', 'out', 'cli', 'baize.js');
    await checkApp(IS_WINDOWS ? [process.execPath, script] : [bin]);
    const how = isGlobal ? 'globally' : 'in a folder';
    console.log(`Installed ${how} from ${name}: the commands work, and the app opens and plays.`);
  }
}

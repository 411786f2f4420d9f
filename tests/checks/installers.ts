// Installs each installer that `npm run dist` made for this machine, and plays in the result. On
// Windows and Linux it replaces any Baize that is installed, and a deb needs sudo.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { version } from '../../package.json';
import { scratchFolder } from '../../build/driver/scratch';
import { installationOf, installersOf } from '../../build/release/installers';

const run = ([program, ...words]: string[]) => execFileSync(program, words, { stdio: 'inherit' });

const own = installersOf(version).filter(
  ({ platform, arch }) => platform === process.platform && arch === process.arch,
);
assert(own.length > 0, `Baize has no installer for ${process.platform} on ${process.arch}.`);
for (const { file } of own) {
  const path = resolve('dist', file);
  assert(existsSync(path), `${path} is missing. Run: npm run dist`);
  console.log(`Installing ${file}`);
  const { commands, program } = installationOf(path, scratchFolder());
  commands.forEach(run);
  run([process.execPath, '--import=tsx', 'tests/checks/installed.ts', program]);
}

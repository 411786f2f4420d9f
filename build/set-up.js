// Installs and builds whatever is missing or out of date. It is JavaScript because it runs before
// anything is installed, and it prints to standard error to leave standard output to the app.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const INSTALLED = 'node_modules/.package-lock.json';
/** Only a whole build writes this, and does so last. */
const BUILT = 'out/renderer/licences.txt';
const SOURCES = [
  'src-main',
  'src-renderer',
  'src-shared',
  'assets',
  'build',
  'package.json',
  'electron.vite.config.ts',
  INSTALLED,
];

/** @type {(path: string) => number} */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => changedAt(join(path, name))));
}

/** @param {string} words */
function npm(words) {
  const { status } = spawnSync(`npm ${words}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * To install globally from git, npm links its temporary clone into the very place where the package
 * is about to go, and later deletes the clone. Without the link, the package lands properly.
 */
function unlinkTemporaryClone() {
  const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_global_prefix = '' } = process.env;
  if (!_PACOTE_NO_PREPARE_ || npm_config_global !== 'true') return;
  const lib = process.platform === 'win32' ? '' : 'lib';
  const place = join(npm_config_global_prefix, lib, 'node_modules', 'baize');
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}
unlinkTemporaryClone();

// npm also runs `prepare` after a plain install in a checkout, which has no need of a build.
const { npm_lifecycle_event, npm_command = '', INIT_CWD } = process.env;
const isOwnInstall = ['install', 'ci'].includes(npm_command) && INIT_CWD === process.cwd();
if (npm_lifecycle_event === 'prepare' && isOwnInstall) process.exit(0);

if (changedAt(INSTALLED) < changedAt('package-lock.json') || !existsSync('node_modules/tsx')) {
  // The flags undo those that `npm install --global` and `npm pack --dry-run` hand down.
  const here = '--global=false --prefix=. --dry-run=false --include=dev';
  npm(`install ${here} --no-save --ignore-scripts --no-audit --no-fund --loglevel=error`);
}
const wantsBuild = !process.argv.includes('--no-build');
if (wantsBuild && changedAt(BUILT) < Math.max(...SOURCES.map(changedAt))) npm('run --silent build');

// Runs the tests of the main process on the major version of Node that Electron embeds. Any
// arguments go to Vitest, in place of the list of tests.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

const TESTS = [
  'tests/hosts',
  'tests/electron',
  ...['assist', 'bridge', 'fuzz', 'records', 'services', 'storage', 'window-state'].map(
    (subject) => `tests/unit/${subject}`,
  ),
];

/** Electron's package depends on the types of the Node inside it. */
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const major = parseInt(packages['node_modules/electron'].dependencies['@types/node'].slice(1));

const PREFIX = resolve(`node_modules/.cache/node-${major}`);
const FETCHED = resolve(PREFIX, process.platform === 'win32' ? 'node.exe' : 'bin/node');

const versionOf = (node: string): string =>
  spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.trim() ?? '';
const isRight = (node: string) => versionOf(node).startsWith(`v${major}.`);

function obtainNode(): string | undefined {
  const present = [process.execPath, FETCHED].find(isRight);
  if (present) return present;
  const from = ['--override-channels', '--channel=conda-forge', `nodejs=${major}`];
  for (const manager of ['micromamba', 'mamba', 'conda']) {
    spawnSync(manager, ['create', '--yes', '--quiet', '--prefix', PREFIX, ...from], {
      stdio: 'inherit',
    });
    if (isRight(FETCHED)) return FETCHED;
  }
  return undefined;
}

const node = obtainNode();
if (!node) {
  console.error(
    `Electron embeds Node ${major}. Run this with that Node, or install micromamba, mamba or ` +
      'conda, with which it fetches one from conda-forge.',
  );
  process.exit(1);
}
console.log(`Testing the main process on Node ${versionOf(node)}.`);
const chosen = process.argv.slice(2);
const words = ['node_modules/vitest/vitest.mjs', 'run', ...(chosen.length > 0 ? chosen : TESTS)];
const env = { ...process.env, PATH: `${dirname(node)}${delimiter}${process.env.PATH}` };
process.exit(spawnSync(node, words, { env, stdio: 'inherit' }).status ?? 1);

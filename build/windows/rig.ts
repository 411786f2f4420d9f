// Windows's own Node: this one on Windows, and elsewhere conda-forge's build under Wine.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export interface Rig {
  /** Its output goes to a file, since Wine gives EBADF for a Unix pipe. */
  start(words: string[], output: string, env?: NodeJS.ProcessEnv): ChildProcess;
  /** A path of this system's, as that Node spells it. */
  pathOf(path: string): string;
}

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'baize-windows');

function rigOf(command: string[], rigEnv: NodeJS.ProcessEnv, pathOf: Rig['pathOf']): Rig {
  const [program, ...first] = command;
  return {
    pathOf,
    start(words, output, env) {
      const file = openSync(output, 'w');
      const child = spawn(program, [...first, ...words], {
        env: { ...process.env, ...rigEnv, ...env },
        stdio: ['ignore', file, file],
      });
      closeSync(file);
      return child;
    },
  };
}

function run(program: string, words: string[], ifMissing: string, env?: NodeJS.ProcessEnv): void {
  const { error, status, stderr } = spawnSync(program, words, { env: { ...process.env, ...env } });
  if (error) throw new Error(ifMissing);
  if (status !== 0) throw new Error(`${program} ${words.join(' ')} failed:\n${String(stderr)}`);
}

/** Sets up whatever it can, and names whatever it cannot. */
export function openRig(): Rig {
  if (process.platform === 'win32') return rigOf([process.execPath], {}, (path) => path);
  const noWine = 'Wine is missing. On Debian: apt-get install --no-install-recommends wine wine64';
  run('wine', ['--version'], noWine);
  mkdirSync(CACHE, { recursive: true });

  const node = process.env.WINDOWS_NODE ?? join(CACHE, 'node', 'node.exe');
  if (!existsSync(node)) {
    if (process.env.WINDOWS_NODE) throw new Error(`WINDOWS_NODE names ${node}, which is missing.`);
    const from = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge'];
    run(
      'micromamba',
      ['create', '-y', '-p', join(CACHE, 'node'), ...from, 'nodejs'],
      "Windows's Node is missing. Install micromamba, or name a node.exe in WINDOWS_NODE.",
    );
  }

  const env = {
    WINEPREFIX: join(CACHE, 'wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree=;mshtml=',
    // Wine spells file names in the locale's encoding.
    LC_ALL: 'C.UTF-8',
  };
  if (!existsSync(join(env.WINEPREFIX, 'system.reg'))) run('wine', ['wineboot', '-i'], noWine, env);
  run('wine', ['winecfg', '-v', 'win10'], noWine, env);
  return rigOf(['wine', node], env, (path) => `Z:${path.replaceAll('/', '\\')}`);
}

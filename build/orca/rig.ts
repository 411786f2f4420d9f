// Orca, the screen reader, on a desktop of its own: a display, a bus and a home that nothing else uses.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { findChromium } from '../../src-main/browser/find-chromium';
import { scratchFolder } from '../driver/scratch';

/** Each program, with its Debian package. */
const NEEDS = {
  orca: 'orca',
  Xvfb: 'xvfb',
  openbox: 'openbox',
  xdotool: 'xdotool',
  xkbset: 'xkbset',
  'dbus-daemon': 'dbus',
  'speech-dispatcher': 'speech-dispatcher speech-dispatcher-espeak-ng',
};
const BUS_LAUNCHERS = ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core'].map((folder) =>
  join(folder, 'at-spi-bus-launcher'),
);

const HOME_FILES = {
  '.config/speech-dispatcher/speechd.conf': [
    'AudioOutputMethod "libao"',
    'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"',
    'DefaultModule espeak-ng',
    'Timeout 5',
  ],
  // Without a sound device, speech would hang.
  '.libao': ['default_driver=null'],
  '.local/share/orca/orca-customizations.py': [
    'import orca.debug',
    'orca.debug.debugFile.reconfigure(line_buffering=True)',
  ],
};

export interface Desktop {
  home: string;
  env: NodeJS.ProcessEnv;
  /** It ends with this process. */
  start(program: string, words: string[]): ChildProcess;
}

/** What keeps Orca from being tried here, and how to mend that. */
export function obstacle(): string | undefined {
  if (process.platform !== 'linux') return 'Orca runs only on Linux.';
  const missing = [
    ...Object.entries(NEEDS).flatMap(([program, from]) =>
      spawnSync('which', [program]).status === 0 ? [] : [from],
    ),
    ...(BUS_LAUNCHERS.some(existsSync) ? [] : ['at-spi2-core']),
    ...(findChromium() ? [] : ['chromium']),
  ];
  if (missing.length > 0) {
    return `Something is missing. On Debian: apt-get install --no-install-recommends ${missing.join(' ')}`;
  }
  const isRunning =
    spawnSync('pgrep', ['-u', String(process.getuid!()), '-x', 'orca']).status === 0;
  return isRunning
    ? 'Orca is already running for this user, and allows no second copy.'
    : undefined;
}

async function firstLineOf(child: ChildProcess): Promise<string> {
  const [line] = (await once(createInterface(child.stdout!), 'line', {
    signal: AbortSignal.timeout(30_000),
  })) as [string];
  return line;
}

export async function openDesktop(): Promise<Desktop> {
  const home = scratchFolder();
  for (const [name, lines] of Object.entries(HOME_FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), `${lines.join('\n')}\n`);
  }
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
  };
  function start(program: string, words: string[], output: 'pipe' | 'ignore' = 'ignore') {
    const child = spawn(program, words, { env, stdio: ['ignore', output, 'ignore'] });
    // Orca outlasts a gentler signal once its display has gone.
    process.prependListener('exit', () => child.kill(program === 'orca' ? 'SIGKILL' : 'SIGTERM'));
    return child;
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  const screen = ['-displayfd', '1', '-screen', '0', '1000x760x24', '-nolisten', 'tcp'];
  env.DISPLAY = `:${await firstLineOf(start('Xvfb', screen, 'pipe'))}`;
  const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address'], 'pipe');
  env.DBUS_SESSION_BUS_ADDRESS = await firstLineOf(bus);
  start('openbox', []);
  start(BUS_LAUNCHERS.find(existsSync)!, ['--launch-immediately']);
  return { home, env, start };
}

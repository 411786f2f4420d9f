import { join, win32 } from 'node:path';

export interface Installer {
  /** As a player would know it. */
  system: string;
  platform: NodeJS.Platform;
  arch: NodeJS.Architecture;
  file: string;
}

const KINDS = [
  ['Windows', 'win32', 'x64', 'win-x64.exe'],
  ['Windows on Arm', 'win32', 'arm64', 'win-arm64.exe'],
  ['macOS on Apple silicon', 'darwin', 'arm64', 'mac-arm64.dmg'],
  ['macOS on Intel', 'darwin', 'x64', 'mac-x64.dmg'],
  ['Debian or Ubuntu', 'linux', 'x64', 'linux-amd64.deb'],
  ['Debian or Ubuntu on Arm', 'linux', 'arm64', 'linux-arm64.deb'],
  ['Other Linux', 'linux', 'x64', 'linux-x86_64.AppImage'],
  ['Other Linux on Arm', 'linux', 'arm64', 'linux-arm64.AppImage'],
] as const;

/** All that a whole release has, under the names that electron-builder gives them. */
export const installersOf = (version: string): Installer[] =>
  KINDS.map(([system, platform, arch, ending]) => ({
    system,
    platform,
    arch,
    file: `Baize-${version}-${ending}`,
  }));

export interface Installation {
  /** Each is a program and its arguments. */
  commands: string[][];
  /** What they leave to be started. */
  program: string;
}

/** How to install from this absolute path with no questions asked. */
export function installationOf(path: string, scratch: string, env = process.env): Installation {
  if (path.endsWith('.exe')) {
    const program = win32.join(env.LOCALAPPDATA ?? '', 'Programs', 'baize', 'Baize.exe');
    return { commands: [[path, '/S']], program };
  }
  if (path.endsWith('.dmg')) {
    const [volume, app] = [join(scratch, 'volume'), join(scratch, 'Baize.app')];
    const commands = [
      ['hdiutil', 'attach', path, '-nobrowse', '-mountpoint', volume],
      ['ditto', join(volume, 'Baize.app'), app],
      ['hdiutil', 'detach', volume, '-force'],
      ['codesign', '--verify', '--deep', '--strict', app],
    ];
    return { commands, program: join(app, 'Contents', 'MacOS', 'Baize') };
  }
  if (path.endsWith('.deb')) {
    const commands = [
      ['sudo', 'apt-get', 'update'],
      ['sudo', 'apt-get', 'install', '--yes', path],
    ];
    return { commands, program: '/opt/Baize/baize' };
  }
  return { commands: [['chmod', '+x', path]], program: path };
}

// To be imported before the storage is: electron-store keeps the functions that it finds in `fs`.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, sep } from 'node:path';

export const real = { ...fs };

const READS = ['readFileSync', 'readdirSync', 'statSync', 'existsSync', 'accessSync'];
const WRITES = ['writeFileSync', 'mkdirSync', 'renameSync', 'linkSync', 'unlinkSync', 'rmSync'];
const STEPS = ['rmdirSync', 'openSync', 'writeSync', 'fsyncSync'];

/** Which of an operation's arguments names a file that it would destroy. */
const DESTROYS = { writeFileSync: 0, unlinkSync: 0, rmSync: 0, renameSync: 1 };

let disk: FaultyDisk | undefined;
let depth = 0;
const openPaths = new Map();

for (const name of [...READS, ...WRITES, ...STEPS]) {
  fs[name] = (...words) => {
    const path = typeof words[0] === 'number' ? openPaths.get(words[0]) : String(words[0]);
    if (depth > 0 || !disk || !path?.startsWith(disk.root)) return real[name](...words);
    depth++;
    try {
      return disk.perform(name, path, words);
    } finally {
      depth--;
    }
  };
}
const { open } = fs.promises;
// Flushing costs time and shows nothing here.
fs.promises.open = async (path, ...rest) =>
  disk && path.startsWith(disk.root)
    ? { sync: async () => {}, close: async () => {} }
    : open(path, ...rest);
syncBuiltinESMExports();

/**
 * Stands between the app and one folder. `obstruct` is asked about each operation, and may give a
 * code for it to fail with. It also notes every file destroyed with its content unread.
 */
export class FaultyDisk {
  readonly destroyedUnread: string[] = [];
  private readonly known = new Set<string>();

  constructor(
    readonly root: string,
    private readonly obstruct: (operation: { isRead: boolean; path: string }) => string | undefined,
  ) {
    // oxlint-disable-next-line typescript/no-this-alias
    disk = this;
  }

  remove(): void {
    disk = undefined;
  }

  perform(name, path, words) {
    const target = name === 'renameSync' || name === 'linkSync' ? words[1] : path;
    const code = this.obstruct({ isRead: READS.includes(name), path: target });
    if (code && name === 'existsSync') return false;
    if (code) throw Object.assign(new Error(`${code}: ${name} ${path}`), { code, syscall: name });
    if (name === 'fsyncSync') return undefined;

    const doomed = words[DESTROYS[name]];
    const content = doomed && this.contentOf(doomed);
    const result = real[name](...words);
    if (content && !this.known.has(content)) this.destroyedUnread.push(doomed);
    if (name === 'openSync') openPaths.set(result, path);
    if (name === 'readFileSync') this.known.add(String(result));
    if (name === 'writeFileSync' || name === 'writeSync')
      this.known.add(Buffer.from(words[1]).toString());
    return result;
  }

  private contentOf(path) {
    try {
      const isLeftover =
        path.includes(`${sep}staging${sep}`) && !basename(path).startsWith('removed');
      return isLeftover ? undefined : real.readFileSync(path, 'utf8');
    } catch {
      return undefined;
    }
  }
}

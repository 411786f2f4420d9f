import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

const LAST_GOOD = 'last-good';
const EXTENSION = '.json';

export const COPIES = ['current', 'lastGood'] as const;
export type Copy = (typeof COPIES)[number];

/** Stands for a file's bytes, or is one of the three marks below. */
export type Digest = string;
export const ABSENT: Digest = 'absent';
export const UNREADABLE: Digest = 'unreadable';
const A_FOLDER: Digest = 'folder';

/** What lies at a path. `code` is the system's reason, where it could not be read. */
export interface Found {
  digest: Digest;
  bytes?: Uint8Array;
  code?: string;
}

/** The documents in a folder. With a `code`, there may be more. */
export interface Listing {
  names: string[];
  code?: string;
}

export const digestOf = (bytes: Uint8Array): Digest =>
  createHash('sha256').update(bytes).digest('base64');

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'EIO';

/** Reads a data folder. Nothing here throws, or changes the disk. */
export class DataFolder {
  readonly keptAside: string;
  readonly staging: string;

  constructor(readonly root: string) {
    this.keptAside = join(root, 'kept-aside');
    this.staging = join(root, 'staging');
  }

  path(name: string, copy: Copy): string {
    return join(this.base(copy), name + EXTENSION);
  }

  read(path: string): Found {
    try {
      const bytes = fs.readFileSync(path);
      return { digest: digestOf(bytes), bytes };
    } catch (error) {
      const code = codeOf(error);
      if (code === 'EISDIR') return { digest: A_FOLDER };
      return this.isAbsent(path, code) ? { digest: ABSENT } : { digest: UNREADABLE, code };
    }
  }

  readBoth(name: string): Record<Copy, Found> {
    const [current, lastGood] = COPIES.map((copy) => this.read(this.path(name, copy)));
    // A drive that came back between the two would make the first seem to be missing.
    const isOdd = current.digest === ABSENT && lastGood.digest !== ABSENT;
    return { current: isOdd ? this.read(this.path(name, 'current')) : current, lastGood };
  }

  list(folder: string): Listing {
    const listing: Listing = { names: [] };
    for (const path of COPIES.map((copy) => join(this.base(copy), folder))) {
      try {
        const files = fs.readdirSync(path).filter((file) => file.endsWith(EXTENSION));
        listing.names.push(...files.map((file) => basename(file, EXTENSION)));
      } catch (error) {
        if (!this.isAbsent(path, codeOf(error))) listing.code = codeOf(error);
      }
    }
    return listing;
  }

  /** Changes when the folder is emptied, or another takes its place as a drive comes or goes. */
  identity(): string {
    try {
      const { dev, ino } = fs.statSync(this.base('lastGood'), { bigint: true });
      return `${dev}:${ino}`;
    } catch (error) {
      return codeOf(error);
    }
  }

  /** ENOENT also means a drive that is away, so only a folder that can be listed is believed. */
  private isAbsent(path: string, code: string): boolean {
    if (code !== 'ENOENT' || path.length <= this.root.length) return false;
    try {
      return !fs.readdirSync(dirname(path)).includes(basename(path));
    } catch (error) {
      return this.isAbsent(dirname(path), codeOf(error));
    }
  }

  private base(copy: Copy): string {
    return copy === 'current' ? this.root : join(this.root, LAST_GOOD);
  }
}

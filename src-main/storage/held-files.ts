import type { Outcome } from './commit';
import type { DataFolder } from './data-folder';
import { HeldFile, type Obstacle } from './held-file';
import { Listings } from './listings';
import type { Format } from './storage';
import type { StorageNotices } from './storage-notices';

/** Changes that cannot go into their own file wait here, so that closing the app loses nothing. */
const WAITING = 'waiting';

const isWaiting = (name: string) => name.startsWith(`${WAITING}/`);
const waitingName = (name: string) => `${WAITING}/${name.replace('/', '+')}`;
const ownName = (name: string) => name.slice(WAITING.length + 1).replace('+', '/');

type File = HeldFile<unknown>;

/** Every document that has been read or written, and what the app knows of the folders. */
export class HeldFiles {
  readonly listings = new Listings();
  private readonly files = new Map<string, File>();
  /** To be looked at in the next commit, although they need no writing. */
  private readonly doubted = new Set<File>();
  /** The documents that had changes waiting from an earlier run, until they are opened. */
  private readonly leftWaiting: Set<string>;

  constructor(
    private readonly folder: DataFolder,
    private readonly notices: StorageNotices,
  ) {
    const listing = folder.list(WAITING);
    this.listings.note(WAITING, listing);
    this.leftWaiting = new Set(listing.names.map((name) => ownName(`${WAITING}/${name}`)));
  }

  get hasDoubts(): boolean {
    return this.doubted.size > 0;
  }

  /** The system's reasons for all that cannot be read or written. */
  get troubles(): string[] {
    const unsettled = [...this.files.values()].filter((file) => !file.isSettled);
    const codes = unsettled.flatMap((file) => file.unreadable ?? file.refused ?? []);
    return [...codes, ...this.listings.troubles];
  }

  /** Whether the disk may have something that the app has not been able to read. */
  get isIncomplete(): boolean {
    return (
      this.listings.troubles.length > 0 || [...this.files.values()].some((file) => file.isUnknown)
    );
  }

  /** `content` saves checking the file twice, when this is the first that the app has of it. */
  open<T>(name: string, format: Format<T>): { file: HeldFile<T>; content?: T } {
    const held = this.files.get(name);
    if (held) return { file: held as HeldFile<T> };
    const file = new HeldFile(name, format);
    this.files.set(name, file);
    const { arrived, damage } = file.load(this.folder);
    if (damage) this.notices.damaged(name, format, damage);
    // It may have been looked for in the empty place where a drive is mounted.
    if (!file.exists) this.doubted.add(file);
    const waiting = this.leftWaiting.delete(name) ? this.waitingFor(file).read() : undefined;
    if (waiting === undefined) return { file, content: arrived?.content };
    file.write(arrived ? format.merge(waiting, arrived.content) : waiting);
    return { file };
  }

  list(folder: string): string[] {
    const listing = this.folder.list(folder);
    const names = new Set(listing.names);
    for (const path of [...this.leftWaiting, ...this.files.keys()]) {
      const name = path.slice(folder.length + 1);
      if (!path.startsWith(`${folder}/`) || name.includes('/')) continue;
      const file = this.files.get(path);
      if (!file || file.exists) names.add(name);
      else if (file.hasChanges) names.delete(name);
    }
    this.listings.note(folder, { ...listing, names: [...names] });
    return [...names].sort();
  }

  /** Those for the next commit. */
  takeUnsettled(): File[] {
    const files = [...this.files.values()].filter(
      (file) => !file.isSettled || this.doubted.has(file),
    );
    this.doubted.clear();
    return files;
  }

  doubtAll(): void {
    for (const file of this.files.values()) this.doubted.add(file);
    this.listings.doubtAll();
  }

  /** Merges in what a commit has found. Gives the names of the documents that have changed. */
  takeIn({ surprises, listings }: Outcome): Set<string> {
    const arrivals = this.listings.takeIn(listings);
    for (const [name, found] of surprises) {
      const file = this.files.get(name)!;
      const { arrived, damage } = file.examine(found);
      if (damage) this.notices.damaged(name, file.format, damage);
      if (arrived) arrivals.push(name);
    }
    for (const name of arrivals.filter(isWaiting).map(ownName)) {
      const file = this.files.get(name);
      if (file) file.absorb(this.waitingFor(file).read());
      else this.leftWaiting.add(name);
    }
    return new Set(arrivals.map((name) => (isWaiting(name) ? ownName(name) : name)));
  }

  /** Sets aside the changes that were blocked, and drops those since saved. Tells if there were any. */
  updateWaiting(): boolean {
    let hasNews = false;
    for (const file of this.ownFiles()) {
      const isDone = !file.hasChanges && this.files.get(waitingName(file.name))?.exists;
      if (!file.obstacle && !isDone) continue;
      const waiting = this.waitingFor(file);
      waiting.write(isDone ? undefined : file.read());
      this.listings.noteWritten(waiting.name);
      hasNews ||= !waiting.isSettled;
    }
    return hasNews;
  }

  /** Why some change is nowhere on the disk. */
  obstacle(): Obstacle | undefined {
    return this.ownFiles().find((file) => {
      const waiting = this.files.get(waitingName(file.name));
      return file.obstacle && !(waiting?.exists && waiting.isSettled);
    })?.obstacle;
  }

  private ownFiles(): File[] {
    return [...this.files.values()].filter(({ name }) => !isWaiting(name));
  }

  private waitingFor<T>({ name, format }: HeldFile<T>): HeldFile<T> {
    return this.open(waitingName(name), format).file;
  }
}

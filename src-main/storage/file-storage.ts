import type { Writer } from './commit';
import { DataFolder } from './data-folder';
import { HeldFiles } from './held-files';
import { DOCUMENT_NAME, finishInterrupted } from './staging';
import type { Document, Format, Notify, Storage } from './storage';
import { StorageNotices } from './storage-notices';

/** How often the folder is looked at, to see whether it has come, gone or got better. */
const WATCH_MS = 2000;
/** A virus scanner holds a file for a moment. Only after these waits is that a fault. */
const PATIENCE_MS = [50, 100, 200, 400, 800];
const BRIEF = new Set(process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY']);
/** A folder that differs at every look is left until the next watch. */
const MOST_LOOKS = 8;

/** Keeps the disk in step with what the app holds, and the player told of how that is going. */
export class FileStorage implements Storage {
  private readonly notices: StorageNotices;
  private readonly held: HeldFiles;
  private readonly listeners: ((names: ReadonlySet<string>) => void)[] = [];
  private readonly watch = setInterval(() => this.save(), WATCH_MS).unref();
  private readonly news = { arrived: false, rewritten: false };
  private identity: string;
  private lastSave = Promise.resolve();
  private isSaveQueued = false;
  private isPatient = true;
  private isClosed = false;

  constructor(
    root: string,
    notify: Notify,
    private readonly writer: Writer,
    /** Resolves once the changes that are known to be on their way have been made. */
    private readonly gather?: () => Promise<unknown>,
  ) {
    const folder = new DataFolder(root);
    finishInterrupted(folder);
    this.identity = folder.identity();
    this.notices = new StorageNotices(folder, notify);
    this.held = new HeldFiles(folder, this.notices);
  }

  document<T>(name: string, format: Format<T>): Document<T> {
    if (!DOCUMENT_NAME.test(name)) throw new Error(`"${name}" cannot name a document.`);
    const change = (content: T | undefined) => {
      this.held.open(name, format).file.write(content);
      this.held.listings.noteWritten(name);
      this.save();
    };
    return {
      read: () => {
        const { file, content = file.read() } = this.held.open(name, format);
        if (!file.isSettled) this.save();
        return content;
      },
      write: change,
      remove: () => change(undefined),
    };
  }

  list(folder: string): string[] {
    const names = this.held.list(folder);
    if (this.held.listings.troubles.length > 0) this.save();
    return names;
  }

  onArrival(listener: (names: ReadonlySet<string>) => void): void {
    this.listeners.push(listener);
  }

  saved(): Promise<void> {
    return this.lastSave;
  }

  async close(): Promise<void> {
    clearInterval(this.watch);
    this.isPatient = true;
    this.save();
    this.isClosed = true;
    await this.lastSave;
    await this.writer.close();
  }

  /** Changes made while the disk is busy share the next commit, however many they are. */
  private save(): void {
    if (this.isSaveQueued || this.isClosed) return;
    this.isSaveQueued = true;
    this.lastSave = this.lastSave
      .then(this.gather)
      .then(() => {
        this.isSaveQueued = false;
        return this.settle();
      })
      .catch((error: unknown) => console.error(error));
  }

  private async settle(): Promise<void> {
    const { held, notices, news } = this;
    let isSteady = await this.commitUntilSteady();
    for (const ms of this.isPatient ? PATIENCE_MS : []) {
      if (!held.troubles.some((code) => BRIEF.has(code))) break;
      await new Promise((resolve) => setTimeout(resolve, ms));
      isSteady = await this.commitUntilSteady();
    }
    if (held.updateWaiting()) isSteady = (await this.commitUntilSteady()) && isSteady;
    this.isPatient = held.troubles.length === 0;

    notices.saving(isSteady ? held.obstacle() : { code: 'EIO', isUnread: false });
    notices.reading(held.isIncomplete);
    if (news.rewritten) notices.rewritten();
    if (news.arrived) notices.arrived();
    news.arrived = news.rewritten = false;
  }

  /** Tells whether the last commit found the disk as it expected. */
  private async commitUntilSteady(): Promise<boolean> {
    for (let looks = 1; ; looks++) {
      const isAsExpected = await this.commit();
      if ((isAsExpected && !this.held.hasDoubts) || looks === MOST_LOOKS) return isAsExpected;
    }
  }

  /** If the disk is not as expected, nothing is written, and what it has is taken in. */
  private async commit(): Promise<boolean> {
    const { held, news } = this;
    const files = held.takeUnsettled();
    const entries = files.map((file) => file.entry());
    const outcome = await this.writer.commit({ entries, folders: held.listings.takeDoubted() });

    const isAsExpected = outcome.surprises.size === 0;
    for (const [index, { name, change }] of entries.entries()) {
      if (!change || !isAsExpected) continue;
      const refused = outcome.refused.get(name);
      news.rewritten ||= files[index].hasVanished && !refused;
      files[index].committed(change, refused);
    }
    // What has happened to one file may have happened to all.
    if (!isAsExpected || outcome.identity !== this.identity) held.doubtAll();
    this.identity = outcome.identity;
    const arrivals = held.takeIn(outcome);
    if (arrivals.size === 0) return isAsExpected;
    news.arrived = true;
    for (const listener of this.listeners) listener(arrivals);
    return isAsExpected;
  }
}

import type { Entry } from './commit';
import { ABSENT, COPIES, digestOf, UNREADABLE } from './data-folder';
import type { Copy, DataFolder, Digest, Found } from './data-folder';
import { decode, decodeOwn, encode } from './file-format';
import type { Format } from './storage';

export interface Damage {
  fault: 'missing' | 'damaged' | 'newer';
  hasGoodCopy: boolean;
  isKeptAside: boolean;
}

/** Why a change is not being saved. */
export interface Obstacle {
  code: string;
  /** A file that cannot be read is not written either. */
  isUnread: boolean;
}

/** What came of reading a document's files. */
interface Findings<T> {
  /** Set if they held something that the app did not. It has been merged into what is held. */
  arrived?: { content: T };
  damage?: Damage;
}

type Reading<T> = Found & { good?: { content: T }; fault?: Damage['fault'] };

/**
 * One document: what the app holds, and what is known to be on the disk. A file may be replaced
 * only once its content is part of what is held.
 */
export class HeldFile<T> {
  /** The system's reason, while the document cannot be read. Nothing is written until it can. */
  unreadable: string | undefined;
  /** The system's reason for refusing the last write. */
  refused: string | undefined;
  /** Set from when its files are found to be gone until they are written again. */
  hasVanished = false;
  private held: Found & { isOwn?: boolean } = { digest: ABSENT };
  private seen: Record<Copy, Digest> = { current: UNREADABLE, lastGood: UNREADABLE };
  private strange: Copy[] = [];
  /** The last content to be read or saved. */
  private stored: Digest = ABSENT;
  /** Earlier contents, which a drive that comes back may still have. They are no news. */
  private readonly outgrown = new Set<Digest>();

  constructor(
    readonly name: string,
    readonly format: Format<T>,
  ) {}

  get exists(): boolean {
    return this.held.digest !== ABSENT;
  }

  /** Whether the app has changed it since it was last read or saved. */
  get hasChanges(): boolean {
    return this.held.digest !== this.stored;
  }

  get isSettled(): boolean {
    return this.unreadable === undefined && !this.needsWriting;
  }

  /** Whether it may have content that the app has never seen. */
  get isUnknown(): boolean {
    return this.unreadable !== undefined && this.stored === ABSENT;
  }

  /** A change made since the last commit began has not met one yet. */
  get obstacle(): Obstacle | undefined {
    const code = this.unreadable ?? this.refused;
    if (!code || !(this.hasChanges || this.hasVanished)) return undefined;
    return { code, isUnread: this.unreadable !== undefined };
  }

  read(): T | undefined {
    const { bytes, isOwn } = this.held;
    if (!bytes) return undefined;
    if (isOwn) return decodeOwn(bytes);
    const decoded = decode(this.format, bytes);
    return decoded.fault ? undefined : decoded.content;
  }

  write(content: T | undefined): void {
    const bytes = content === undefined ? undefined : encode(this.format, content);
    this.held = { bytes, digest: bytes ? digestOf(bytes) : ABSENT, isOwn: true };
  }

  absorb(arriving: T | undefined): void {
    if (arriving === undefined) return;
    const held = this.read();
    this.write(held === undefined ? arriving : this.format.merge(held, arriving));
  }

  /** A good file's copy is not read here: the writer checks that it is the same before replacing it. */
  load(folder: DataFolder): Findings<T> {
    const current = this.reading(folder.read(folder.path(this.name, 'current')));
    if (current.good) return this.takeIn({ current, lastGood: current });
    return this.examine(folder.readBoth(this.name));
  }

  examine({ current, lastGood }: Record<Copy, Found>): Findings<T> {
    return this.takeIn({ current: this.reading(current), lastGood: this.reading(lastGood) });
  }

  private takeIn(readings: Record<Copy, Reading<T>>): Findings<T> {
    const { current, lastGood } = readings;
    const best = current.good ? current : lastGood;
    const isNews = current.digest !== this.seen.current;

    this.outgrown.add(this.stored);
    this.seen = { current: current.digest, lastGood: lastGood.digest };
    this.strange = COPIES.filter((copy) => readings[copy].fault);
    this.unreadable = current.code ?? best.code;
    const isGone = current.digest === ABSENT && lastGood.digest === ABSENT;
    this.hasVanished = isGone && this.stored !== ABSENT && this.exists;

    const findings: Findings<T> = {};
    if (best.good && !this.outgrown.has(best.digest)) {
      findings.arrived = best.good;
      this.stored = best.digest;
      if (this.exists) this.absorb(best.good.content);
      else this.held = { digest: best.digest, bytes: best.bytes };
    }
    if (isNews && !current.good && !isGone && !this.unreadable) {
      findings.damage = {
        fault: current.fault ?? 'missing',
        hasGoodCopy: this.exists,
        isKeptAside: this.strange.length > 0,
      };
    }
    return findings;
  }

  /** Its part in the next commit. */
  entry(): Entry {
    const { name, seen, held, strange } = this;
    if (this.unreadable || !this.needsWriting) return { name, seen };
    return { name, seen, change: { bytes: held.bytes ?? null, keepAside: strange } };
  }

  /** Hears how a change went. One that was refused may still have reached the disk in part. */
  committed({ bytes }: NonNullable<Entry['change']>, refused: string | undefined): void {
    const digest = bytes ? digestOf(bytes) : ABSENT;
    this.refused = refused;
    if (refused) return void this.outgrown.add(digest);
    const lastGood = this.seen.lastGood === UNREADABLE ? UNREADABLE : digest;
    this.seen = { current: digest, lastGood };
    this.stored = digest;
    this.strange = [];
    this.hasVanished = false;
  }

  private get needsWriting(): boolean {
    const { held, seen, strange } = this;
    const hasStaleCopy = !this.exists && seen.lastGood !== ABSENT;
    return held.digest !== seen.current || hasStaleCopy || strange.length > 0;
  }

  private reading(found: Found): Reading<T> {
    if (found.digest === ABSENT || found.digest === UNREADABLE) return found;
    const decoded = decode(this.format, found.bytes ?? new Uint8Array());
    return decoded.fault ? { ...found, fault: decoded.fault } : { ...found, good: decoded };
  }
}

import { message } from '#shared/messages/message';
import type { DataFolder } from './data-folder';
import type { Damage, Obstacle } from './held-file';
import type { Format, Notify } from './storage';

const CAUSES: Record<string, 'full' | 'read-only' | undefined> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EROFS: 'read-only',
};

/** Tells the player how the data folder stands, whenever that changes. */
export class StorageNotices {
  private notSaving: string | undefined;
  private notReading = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly notify: Notify,
  ) {}

  saving(obstacle: Obstacle | undefined): void {
    const cause = obstacle?.isUnread ? 'unread' : obstacle && (CAUSES[obstacle.code] ?? 'refused');
    if (cause === this.notSaving) return;
    this.notSaving = cause;
    const text = cause
      ? message('storage-not-saving', { cause, folder: this.folder.root })
      : message('storage-saving-again');
    this.notify({ topic: 'saving', tone: cause ? 'warning' : 'info', text });
  }

  reading(isFailing: boolean): void {
    if (isFailing === this.notReading) return;
    this.notReading = isFailing;
    const text = isFailing
      ? message('storage-not-reading', { folder: this.folder.root })
      : message('storage-reading-again');
    this.notify({ topic: 'reading', tone: isFailing ? 'warning' : 'info', text });
  }

  /** It takes the place of "can be read again", which it implies. */
  arrived(): void {
    const text = message('storage-arrived', { folder: this.folder.root });
    this.notify({ topic: this.notReading ? 'arrived' : 'reading', tone: 'info', text });
  }

  rewritten(): void {
    const text = message('storage-rewritten', { folder: this.folder.root });
    this.notify({ topic: 'vanished', tone: 'warning', text });
  }

  damaged(name: string, { title }: Format<unknown>, damage: Damage): void {
    const text = message('storage-damaged', { title, ...damage, folder: this.folder.keptAside });
    this.notify({ topic: `file ${name}`, tone: 'warning', text });
  }
}

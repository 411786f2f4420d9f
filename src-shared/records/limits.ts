import { message } from '../messages/message';

export const HISTORY_PAGE_SIZE = 50;

/** Less than the bridge takes, by enough for what spelling a file as a message adds. */
export const MAX_BACKUP_BYTES = 100_000_000;
export const BACKUP_TOO_LARGE = message('backup-too-large', { megabytes: MAX_BACKUP_BYTES / 1e6 });

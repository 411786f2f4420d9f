import { signal } from '@preact/signals';
import type { Notice } from '#shared/bridge/contract';
import type { Text } from '#shared/messages/message';
import type { Failure } from '#shared/result';
import { bridge } from '../bridge/client';
import { CONNECTION, isLostHost } from '../bridge/create-bridge';

const INFO_LIFETIME_MS = 7000;

/** The main process words its own. */
type PageNotice = Omit<Notice, 'text'> & { text: Text };

export const notices = signal<PageNotice[]>([]);

/** A warning stays until the player dismisses it; anything else leaves by itself. */
export function showNotice(notice: PageNotice): void {
  notices.value = [...notices.value.filter(({ topic }) => topic !== notice.topic), notice];
  if (notice.tone === 'info') setTimeout(() => dismissNotice(notice), INFO_LIFETIME_MS);
}

/** However many calls a lost host fails, there is one notice of it. */
export function reportFailure(topic: string, failure: Failure): void {
  showNotice({
    topic: isLostHost(failure) ? CONNECTION : topic,
    tone: 'warning',
    text: failure.error,
  });
}

export function dismissNotice(notice: PageNotice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function followNotices(first: Notice[]): void {
  first.forEach(showNotice);
  bridge.on('notice', showNotice);
}

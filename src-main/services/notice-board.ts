import type { Emit, Notice } from '#shared/bridge/contract';
import type { Text } from '#shared/messages/message';
import type { Words } from '#shared/messages/words';

/** That files can't be saved or read stays true until a later notice ends it, so every page must hear. */
const stands = ({ topic, tone }: Notice) =>
  (topic === 'saving' || topic === 'reading') && tone === 'warning';

/** Tells the open pages at once, and keeps what a page that opens later should still hear. */
export class NoticeBoard {
  private readonly waiting = new Map<string, Notice>();
  private hasPage = false;

  constructor(
    private readonly emit: Emit,
    private readonly words: Words,
  ) {}

  post(given: Notice<Text>): void {
    const notice = { ...given, text: this.words.format(given.text) };
    if (this.hasPage) this.emit('notice', notice);
    if (!this.hasPage || stands(notice)) this.waiting.set(notice.topic, notice);
    else this.waiting.delete(notice.topic);
  }

  forNewPage(): Notice[] {
    this.hasPage = true;
    const notices = [...this.waiting.values()];
    for (const notice of notices) if (!stands(notice)) this.waiting.delete(notice.topic);
    return notices;
  }
}

import type { Emit, Notice } from '#shared/bridge/contract';
import type { Text } from '#shared/messages/message';
import type { LanguageInUse } from './language';

/** That files can't be saved or read stays true until a later notice ends it, so every page must hear. */
const stands = ({ topic, tone }: Notice<Text>) =>
  (topic === 'saving' || topic === 'reading') && tone === 'warning';

/** Tells the open pages at once, and keeps what a page that opens later should still hear. */
export class NoticeBoard {
  private readonly waiting = new Map<string, Notice<Text>>();
  private hasPage = false;

  constructor(
    private readonly emit: Emit,
    private readonly words: LanguageInUse,
  ) {}

  post(notice: Notice<Text>): void {
    if (this.hasPage) this.emit('notice', this.worded(notice));
    if (!this.hasPage || stands(notice)) this.waiting.set(notice.topic, notice);
    else this.waiting.delete(notice.topic);
  }

  forNewPage(): Notice[] {
    this.hasPage = true;
    const notices = [...this.waiting.values()];
    for (const notice of notices) if (!stands(notice)) this.waiting.delete(notice.topic);
    return notices.map((notice) => this.worded(notice));
  }

  /** Only as it is sent: those of the start are raised before the player's language has loaded. */
  private worded(notice: Notice<Text>): Notice {
    return { ...notice, text: this.words.format(notice.text) };
  }
}

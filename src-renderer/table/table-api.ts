import type { Settings } from '#shared/bridge/settings';
import type { TableUpdate } from '#shared/bridge/table';
import type { Message } from '#shared/messages/message';

/** What the table asks of its owner. It never calls the bridge itself. */
export interface TableListener {
  /** A gesture that spells a move. It may be illegal: the refusal is what says why. */
  play(move: string): Promise<boolean>;
  /** A click on a card, by id. Both resolve, after any update is shown, to whether it was taken. */
  tap(card: number): Promise<boolean>;
  /** A gesture that spells no move at all, and why. */
  refuse(reason: Message): void;
  /** The winning move's cards have landed and the celebration has begun. */
  celebrating(): void;
}

export interface Table {
  /** The state changes at once, and the animation catches up. */
  show(update: TableUpdate): void;
  /** Looks, handedness, animation speed and sound. */
  configure(settings: Settings): void;
  /** Acts out a legal move without making it, until the next update or gesture. */
  suggest(move: string): void;
  /** Reads a line to screen readers. */
  announce(text: string): void;
  focus(): void;
  destroy(): void;
}

/** Fills `container`, following its size. Without a listener the table is only for watching. */
export type MountTable = (
  container: HTMLElement,
  settings: Settings,
  listener?: TableListener,
) => Promise<Table>;

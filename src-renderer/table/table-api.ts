import type { ReadonlySignal } from '@preact/signals';
import type { Settings } from '#shared/bridge/settings';
import type { TableChange } from '#shared/bridge/table';
import type { Size } from '#shared/layout/geometry';
import type { Layout, LayoutOptions } from '#shared/layout/layout';
import type { Message, Text } from '#shared/messages/message';
import type { Gestures } from '#shared/play/gestures';
import type { Sought } from './scene/tints';
import type { Scene } from './scene/scene';

/** All that the table knows of a game, besides the views of it. */
export interface TableGame {
  name: Text;
  gestures: Gestures;
  /** Of Spider's family, where cards that can't move are dimmed from the start. */
  isSpider: boolean;
  layOut(size: Size, options: LayoutOptions): Layout;
}

/** What the table asks of its owner. It never calls the bridge itself. */
export interface TableListener {
  /** A gesture that spells a move. It may be illegal: the refusal is what says why. */
  play(move: string): Promise<boolean>;
  /** A click on a card, by id. Both resolve, after any update is shown, to whether it was taken. */
  tap(card: number): Promise<boolean>;
  /** A gesture that spells no move at all, and why. */
  refuse(reason: Message): void;
  /** True once the winning move's cards have landed, and false when the celebration is over. */
  celebrating(isOn: boolean): void;
}

/** A move that was made, and one that would have been better. */
export interface MoveMarks {
  made: string;
  better?: string;
}

export interface Table {
  /** Where the cards come to rest, for whatever is to stand beside them. */
  readonly scene: ReadonlySignal<Scene | undefined>;
  /** The state changes at once, and the animation catches up. */
  show(update: TableChange, game: TableGame): void;
  /** Looks, handedness, animation speed and sound. */
  configure(settings: Settings): void;
  /** Acts out a legal move without making it, until the next update or gesture. */
  suggest(move: string): void;
  /** Lights the cards in sight that match, until told otherwise, and tells how many there are. */
  find(sought: Sought): number;
  /** Draws legal moves over the cards, until the next update or suggestion. */
  mark(marks: MoveMarks): void;
  /** As after a win, with whatever cards lie on the table. */
  celebrate(): void;
  skipCelebration(): void;
  /** Reads sentences to screen readers. */
  announce(...sentences: Text[]): void;
  /** Forgets them, or they would be read again when the table comes out from under a cover. */
  hush(): void;
  focus(): void;
  destroy(): void;
}

/** Fills `container`, following its size. Without a listener the table is only for watching. */
export type MountTable = (
  container: HTMLElement,
  settings: Settings,
  listener?: TableListener,
) => Promise<Table>;

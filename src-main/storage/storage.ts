import type { z } from 'zod';
import type { Notice } from '#shared/bridge/contract';
import type { Text } from '#shared/messages/message';

export type Notify = (notice: Notice<Text>) => void;

/** One kind of stored file. */
export interface Format<T> {
  /** Written into each file, and raised whenever the content's shape changes. */
  version: number;
  /** Checks the content whole. Content that fails is treated like a damaged file. */
  schema: z.ZodType<T>;
  /** For each older version, a function from its content to the next version's. */
  upgrades?: Record<number, (content: unknown) => unknown>;
  /**
   * Joins what the app holds with a file that it has only now been able to read, as an import
   * would: neither may lose anything to the other.
   */
  merge(held: T, arriving: T): T;
  /** What a notice calls it, as in "your settings". */
  title: Text;
}

/** One file in the data folder. */
export interface Document<T> {
  /**
   * The content, or undefined if there is none or it cannot be read yet. A file that cannot be
   * understood is kept aside, its last good copy is used instead, and the player is told.
   */
  read(): T | undefined;
  /** `read` gives it at once. All that is written in one synchronous step is saved together. */
  write(content: T): void;
  remove(): void;
}

export interface Storage {
  /** `name` is a path without an extension, as in "settings" or "games/klondike". */
  document<T>(name: string, format: Format<T>): Document<T>;
  /** The names of the documents in a folder, without the folder. */
  list(folder: string): string[];
  /**
   * Names the documents that have been merged with a file from the disk, or have newly appeared in
   * a folder. Whoever keeps their content must read it again before writing.
   */
  onArrival(listener: (names: ReadonlySet<string>) => void): void;
  /** Resolves once all written so far is on disk, or else the player has been told that it isn't. */
  saved(): Promise<void>;
  /** Makes a last try at whatever is still unwritten. */
  close(): Promise<void>;
}

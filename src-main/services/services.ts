import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { Emit } from '#shared/bridge/contract';
import type { Settings } from '#shared/bridge/settings';
import type { Registry } from '#shared/games/registry';
import type { Reply, Result } from '#shared/result';
import type { Notify, Storage } from '../storage/storage';
import type { LanguageInUse } from './language';

/** All that the services need from the host that runs them. */
export interface Host {
  games: Registry;
  /** The storage reports its troubles to `notify`. */
  openStorage(notify: Notify): Storage;
  isOnWayland?: boolean;
  /** The player's language, for all that crosses the bridge as words. */
  words: LanguageInUse;
  /** Sends an event to every open page. */
  emit: Emit;
  /** Where newer versions are, if the build knows. */
  releasesPage?: string;
  /** Milliseconds since 1970. Tests supply their own clock. */
  now(): number;
  /** Starts a thread that runs the solver's worker. */
  startWorker(options?: WorkerOptions): Worker;
}

/** What the command line asked to see. */
export interface Launch {
  game?: string;
  deal?: number;
}

export interface Services {
  /** Checks a call from the renderer against the contract and answers it. It never rejects. */
  handle(name: unknown, argument: unknown): Promise<Reply<unknown>>;
  /** Resolves once all that has happened so far is on disk, or the player has been told it isn't. */
  saved(): Promise<void>;
  /** `handle`, and then `saved`. */
  dispatch(name: unknown, argument: unknown): Promise<Reply<unknown>>;
  /** Shows the game asked for, at start-up or on behalf of a second instance. */
  launch(request: Launch): Result<void>;
  /** As they stand. The `settings` event tells of each change. */
  settings: () => Settings;
  /** Saves the clock and stops all background work. */
  close(): Promise<void>;
}

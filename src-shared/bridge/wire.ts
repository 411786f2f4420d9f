import type { Reply } from '../result';
import type { Events } from './contract';

export interface CallMessage {
  id: string;
  name: string;
  argument?: unknown;
}

/** Answers and events share one channel, so that a page hears them in the order they happened. */
export type HostMessage =
  { id: string; result: Reply<unknown> } | { event: keyof Events; payload: Events[keyof Events] };

/** What Electron's preload gives the page, as `window.baize`. */
export interface Channel {
  send(message: CallMessage): void;
  listen(receive: (message: HostMessage) => void): void;
}

/** The browser host's WebSocket, relative to the page. */
export const SOCKET_PATH = 'bridge';

/** The largest message that the browser host takes. A backup to import is the only large one. */
export const MAX_MESSAGE_BYTES = 128 * 1024 * 1024;

import type { Channel } from '#shared/bridge/wire';
import { createBridge } from './create-bridge';
import { connectSocket } from './socket';

declare global {
  interface Window {
    baize?: Channel;
  }
}

/** A browser may drop its sockets when the machine sleeps, and the host waits only so long. */
const RETRY_DELAYS_MS = [500, 2000, 5000];

export const bridge = createBridge((receive, lose) => {
  const channel = window.baize;
  if (!channel) return connectSocket(receive, lose);
  channel.listen(receive);
  return (message) => channel.send(message);
}, RETRY_DELAYS_MS);

import { WebSocket } from 'ws';
import type { Bridge } from '#shared/bridge/contract';
import { SOCKET_PATH, type HostMessage } from '#shared/bridge/wire';
import { createBridge } from '../../src-renderer/bridge/create-bridge';

export const socketUrl = (address: string) => new URL(SOCKET_PATH, address.replace('http', 'ws'));

/** The renderer's own bridge, connected to a browser host from Node: a page without a browser. */
export function connectBridge(address: string): Bridge & { close(): void } {
  let socket: WebSocket;
  const bridge = createBridge((receive, lose) => {
    socket = new WebSocket(socketUrl(address), {
      origin: new URL(address).origin,
      // As in a page, an answer is taken in before the next message is.
      allowSynchronousEvents: false,
    });
    const opened = new Promise((resolve) => socket.once('open', resolve));
    socket.on('message', (data: Buffer) => receive(JSON.parse(data.toString()) as HostMessage));
    socket.on('error', () => socket.terminate()).on('close', lose);
    return (message) => void opened.then(() => socket.send(JSON.stringify(message)));
  });
  return { ...bridge, close: () => socket.terminate() };
}

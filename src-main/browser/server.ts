import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from '#shared/bridge/wire';
import { readPageFile } from '../host/page-files';
import type { Router } from '../host/router';

export interface PageServer {
  /** The page's address. Its first folder is the token, so relative URLs carry that too. */
  address: string;
  close(): void;
}

interface ServerOptions {
  pageFolder: string;
  router: Router;
  onPageCount(count: number): void;
}

/** The path within the page's folder, or null if the request is not from the page or its owner. */
function admit(request: IncomingMessage, address: URL): string | null {
  const { host, origin } = request.headers;
  if (host !== address.host || (origin !== undefined && origin !== address.origin)) return null;
  const [path] = (request.url ?? '').split('?');
  const expected = Buffer.from(address.pathname);
  const given = Buffer.from(path.slice(0, expected.length));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  return path.slice(expected.length - 1);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function loadSockets(): Promise<WebSocketServer> {
  const ws = await import('ws');
  return new ws.WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
}

export async function servePage(options: ServerOptions): Promise<PageServer> {
  const server = createServer();
  const open = new Set<WebSocket>();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const address = new URL(`http://127.0.0.1:${port}/${randomBytes(16).toString('hex')}/`);

  // Not waited for: it loads while the browser starts and reads the page.
  const sockets = nextTurn().then(loadSockets);

  server.on('request', async (request, response) => {
    const refuse = (status: number) =>
      void response.writeHead(status, { Connection: 'close' }).end(STATUS_CODES[status]);
    const path = admit(request, address);
    if (path === null) return refuse(403);
    // Calls come over the socket, so no request has any use for a body.
    if (request.headers['transfer-encoding'] || Number(request.headers['content-length']) > 0) {
      return refuse(413);
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405);
    const file = await readPageFile(options.pageFolder, path);
    if (!file) return refuse(404);
    response.writeHead(200, file.headers).end(file.body);
  });

  server.on('upgrade', async (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (request.headers.origin && admit(request, address) === `/${SOCKET_PATH}`) {
      return (await sockets).handleUpgrade(request, stream, head, connect);
    }
    stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  function connect(socket: WebSocket): void {
    const connection = options.router.connect((message) => socket.send(JSON.stringify(message)));
    socket.on('message', (data: Buffer) => connection.receive(parseJson(data.toString())));
    // The socket closes by itself after a message that is malformed or too large.
    socket.on('error', (error) => console.error(`A page was cut off: ${error.message}`));
    socket.on('close', () => {
      connection.close();
      open.delete(socket);
      options.onPageCount(open.size);
    });
    open.add(socket);
    options.onPageCount(open.size);
  }

  return {
    address: address.href,
    close() {
      for (const socket of open) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}

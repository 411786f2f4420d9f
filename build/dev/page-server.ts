import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import prefresh from '@prefresh/vite';
import { createServer, mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES, SOCKET_PATH } from '#shared/bridge/wire';
import { socketUrl } from '../driver/socket-bridge';

export interface PageServer {
  address: string;
  reload(): void;
  close(): Promise<void>;
}

/** The fonts' paths lead out of the served folder, and only a build rewrites them. */
const withoutPreloads: Plugin = {
  name: 'without-preloads',
  transformIndexHtml: (html) => html.replace(/<link\s+rel="preload"[^>]*>/g, ''),
};

function relay(from: WebSocket, to: WebSocket): void {
  from.on('message', (data) => to.send(data, { binary: false }));
  from.on('error', () => to.terminate()).on('close', () => to.terminate());
}

/**
 * Serves the page from its sources, with hot updates. In a browser the page's bridge is passed on to
 * the host, so the page keeps its address while the host gets a new one at each start.
 */
export async function servePage(
  renderer: InlineConfig,
  hostAddress: () => Promise<string | undefined>,
): Promise<PageServer> {
  const server = await createServer(
    mergeConfig(renderer, {
      appType: 'mpa',
      oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
      plugins: [await prefresh(), withoutPreloads],
      optimizeDeps: { entries: 'index.html' },
      server: { host: '127.0.0.1' },
    } satisfies InlineConfig),
  );
  await server.listen();
  const [address] = server.resolvedUrls!.local;

  const pages = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.httpServer!.on(
    'upgrade',
    async (request: IncomingMessage, stream: Duplex, head: Buffer) => {
      if (request.url !== `/${SOCKET_PATH}`) return;
      const refuse = () => void stream.destroy();
      stream.on('error', refuse);
      // The host will see its own origin, so its check is made here.
      const target = request.headers.origin === new URL(address).origin && (await hostAddress());
      if (!target) return refuse();
      const host = new WebSocket(socketUrl(target), { origin: new URL(target).origin });
      host.on('error', refuse).on('open', () =>
        pages.handleUpgrade(request, stream, head, (page) => {
          relay(page, host);
          relay(host, page);
        }),
      );
      stream.on('close', () => host.terminate());
    },
  );

  return {
    address,
    reload: () => server.ws.send({ type: 'full-reload' }),
    close: () => server.close(),
  };
}

import { on, once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '#shared/bridge/wire';
import { startHost } from '../../build/driver/host-process';
import { scratchFolder } from '../../build/driver/scratch';
import { connectBridge, socketUrl } from '../../build/driver/socket-bridge';

let host, url;
beforeAll(async () => {
  host = await startHost(scratchFolder());
  url = new URL(host.address);
});
afterAll(() => host.stop());

/** The path goes as written, where `fetch` would tidy it. */
async function ask(path, { body, ...options } = {}) {
  const asked = request({ host: url.hostname, port: url.port, path, agent: false, ...options });
  const [response] = await once(asked.end(body), 'response');
  return response.resume();
}
const statusOf = async (path, options) => (await ask(path, options)).statusCode;

async function openSocket(address = host.address, options = { origin: url.origin }) {
  const socket = new WebSocket(socketUrl(address), options);
  await once(socket, 'open');
  return socket;
}

test('the page is served on loopback, behind a token, under a strict policy', async () => {
  expect(host.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const { statusCode, headers } = await ask(url.pathname);
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe)/);
});

test('a wrong token is refused', async () => {
  const wrong = `/${'0'.repeat(32)}/`;
  for (const path of ['/', '/index.html', wrong, url.pathname.slice(0, 20), `/?${url.pathname}`]) {
    expect(await statusOf(path), path).toBe(403);
  }
  await expect(openSocket(url.origin + wrong)).rejects.toThrow('403');
});

test.each([{ Host: 'other.invalid' }, { Origin: 'http://other.invalid' }, { Origin: 'null' }])(
  'the header %o is refused',
  async (headers) => {
    expect(await statusOf(url.pathname, { headers })).toBe(403);
    const options = { headers: { Origin: url.origin, ...headers } };
    await expect(openSocket(host.address, options)).rejects.toThrow('403');
  },
);

test('a socket without an Origin is refused', () =>
  expect(openSocket(host.address, {})).rejects.toThrow('403'));

test.each([
  '../cli/baize.js',
  '../../package.json',
  '..%2f..%2fpackage.json',
  '%2e%2e/%2e%2e/package.json',
  '..\\..\\package.json',
  'index.html%00.js',
  '%',
  'assets',
])('there is nothing at %s', async (path) => expect(await statusOf(url.pathname + path)).toBe(404));

test('a request may have no body, and may only read', async () => {
  expect(await statusOf(url.pathname, { method: 'POST', body: 'x' })).toBe(413);
  expect(await statusOf(url.pathname, { method: 'DELETE' })).toBe(405);
});

test('a message past the limit ends its own socket and no other', async () => {
  const [bridge, socket] = [connectBridge(host.address), await openSocket()];
  socket.on('error', () => undefined).send(Buffer.alloc(MAX_MESSAGE_BYTES + 1), { binary: false });
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect((await bridge.call('open')).ok).toBe(true);
});

/** Events, such as the solver's news, may come first. */
async function nextResult(socket) {
  for await (const [message] of on(socket, 'message')) {
    const { result } = JSON.parse(message);
    if (result) return result;
  }
}

test.each(['', '{', 'null', '[]', '{"id":1,"name":"open"}', '{"id":"a"}'])(
  'the message %j gets a clear error',
  async (text) => {
    const socket = await openSocket();
    socket.send(text);
    expect((await nextResult(socket)).error).toBe('A call needs an id and a name, both text.');
    socket.close();
  },
);

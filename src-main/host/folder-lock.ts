import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { english } from '#shared/messages/english';
import { message } from '#shared/messages/message';
import { fail, succeed, type Reply, type Result } from '#shared/result';
import type { Launch } from '../services/services';

/** The process that has a data folder. */
export interface Owner {
  /** Where its page is, if it is the browser host. */
  address?: string;
  launch(request: Launch): Result<void>;
}

/** The owner's answer to a request: its address if it has one, or why it refuses. */
type Welcome = Result<string | undefined>;

export interface Claim {
  owner: boolean;
  welcome: Welcome;
}

const KEY_LENGTH = 256;
const MAX_MESSAGE_LENGTH = 4096;
const PATIENCE_MS = 10_000;
const SILENT = fail(message('host-folder-taken-and-silent'));

const knockSchema = z.object({
  key: z.string(),
  request: z.object({ game: z.string().optional(), deal: z.number().optional() }),
});

// The address is about to be opened, so whoever answers may name only a page on this machine.
const welcomeSchema = z.union([
  z.object({
    ok: z.literal(true),
    value: z
      .string()
      .regex(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/)
      .optional(),
  }),
  z.object({ ok: z.literal(false), error: z.string() }),
]);

/**
 * The lock is a listening socket, because the system takes that back however its process ends.
 * Only macOS has no nameless kind, and leaves a file behind.
 */
function socketAddress(folder: string): { path: string; isFile: boolean } {
  const digest = createHash('sha256').update(canonical(folder)).digest('hex');
  const name = `baize-${digest.slice(0, 24)}`;
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\${name}`, isFile: false };
  // Some versions of Node pad the name to the full length and others don't, so it is given full.
  if (process.platform === 'linux') return { path: `\0${name}`.padEnd(108, '-'), isFile: false };
  return { path: join(tmpdir(), `${name}.sock`), isFile: true };
}

/** The same whether or not the folder is there: a link is followed even to a drive that is away. */
function canonical(path: string, linksLeft = 20): string {
  const real = attempt(() => realpathSync.native(path));
  if (real || dirname(path) === path) return real ?? path;
  const parent = canonical(dirname(path), linksLeft);
  const target = linksLeft > 0 && attempt(() => readlinkSync(path));
  return target ? canonical(resolve(parent, target), linksLeft - 1) : join(parent, basename(path));
}

/** One line of JSON, or undefined if the other end sends anything else or takes too long. */
function readMessage(socket: Socket): Promise<unknown> {
  return new Promise<string>((settle) => {
    let text = '';
    socket.setEncoding('utf8').setTimeout(PATIENCE_MS, () => socket.destroy());
    socket.on('error', () => settle('')).on('close', () => settle(''));
    socket.on('data', (part: string) => {
      text += part;
      if (text.length > MAX_MESSAGE_LENGTH) socket.destroy();
      else if (text.endsWith('\n')) settle(text);
    });
  })
    .then((text): unknown => JSON.parse(text))
    .catch(() => undefined);
}

/** Other users can reach the socket but not this file, so knowing its content is the pass. */
const keyFile = (folder: string) => join(folder, 'owner.key');

function readKey(folder: string): string | undefined {
  return attempt(() => readFileSync(keyFile(folder), 'utf8').slice(0, KEY_LENGTH));
}

/** A key that is there is used, never replaced. A full disk may have left an empty one. */
function provideKey(folder: string): string | undefined {
  attempt(() => mkdirSync(folder, { recursive: true }));
  const flag = readKey(folder) === '' ? 'a' : 'wx';
  attempt(() => writeFileSync(keyFile(folder), randomUUID(), { flag, mode: 0o600 }));
  return readKey(folder);
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

async function listen(server: Server, path: string): Promise<boolean> {
  try {
    await once(server.listen(path), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Undefined if nothing is listening after all. */
async function knock(path: string, folder: string, request: Launch): Promise<Welcome | undefined> {
  const socket = connect(path);
  const connected = await once(socket, 'connect').catch(() => undefined);
  if (!connected) return undefined;
  // The owner speaks first, once its key is written.
  if (!(await readMessage(socket))) return SILENT;
  const key = readKey(folder) ?? '';
  socket.write(`${JSON.stringify({ key, request })}\n`);
  const { data } = welcomeSchema.safeParse(await readMessage(socket));
  socket.destroy();
  return data?.ok ? succeed(data.value) : (data ?? SILENT);
}

/**
 * Takes the data folder for this process and calls `start`, or else hands `request` to the process
 * that has the folder.
 */
export async function claimFolder(
  folder: string,
  request: Launch,
  start: () => Promise<Owner>,
): Promise<Claim> {
  const { path, isFile } = socketAddress(folder);
  let starting: Promise<Owner>;

  async function welcome(knocked: unknown, key?: string): Promise<Reply<string | undefined>> {
    const { data } = knockSchema.safeParse(knocked);
    const owner = await starting.catch(() => undefined);
    if (!owner || !key || data?.key !== key)
      return fail(english.format(message('host-folder-taken')));
    const launched = owner.launch(data.request);
    return launched.ok ? succeed(owner.address) : fail(english.format(launched.error));
  }
  const server = createServer(async (socket) => {
    // At each knock, since the folder may have come or gone since the last.
    const key = provideKey(folder);
    socket.write('"baize"\n');
    socket.end(`${JSON.stringify(await welcome(await readMessage(socket), key))}\n`);
  }).unref();

  for (let tries = 0; tries < 3; tries++) {
    if (await listen(server, path)) {
      provideKey(folder);
      starting = start();
      return { owner: true, welcome: succeed((await starting).address) };
    }
    const answer = await knock(path, folder, request);
    if (answer) return { owner: false, welcome: answer };
    if (isFile) rmSync(path, { force: true });
  }
  return { owner: false, welcome: SILENT };
}

import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** With no separator at its end: on Windows, Playwright's closing quote would be escaped by it. */
export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));
export const COMMAND = fileURLToPath(new URL('../../out/cli/baize.js', import.meta.url));
export const FAKE_CLOCK = fileURLToPath(new URL('fake-clock.cjs', import.meta.url));

export interface HostProcess {
  address: string;
  child: ChildProcess;
  /** What it has written to standard error. */
  complaints(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export interface HostOptions {
  flags?: string[];
  /** The program and its first arguments, if not the built `baize` under this Node. */
  command?: string[];
  env?: NodeJS.ProcessEnv;
}

export async function stopProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Starts the built browser host without a browser, and waits for its address. */
export async function startHost(folder: string, options: HostOptions = {}): Promise<HostProcess> {
  const [program, ...first] = options.command ?? [process.execPath, COMMAND];
  const flags = ['--browser', '--no-open', '--data-dir', folder, ...(options.flags ?? [])];
  const child = spawn(program, [...first, ...flags], { env: { ...process.env, ...options.env } });
  let complaints = '';
  child.stderr.on('data', (text: Buffer) => (complaints += text.toString()));
  const address = await new Promise<string>((accept, reject) => {
    createInterface(child.stdout).once('line', accept);
    child.on('error', reject).on('close', () => reject(new Error(`No address: ${complaints}`)));
  });
  return {
    address,
    child,
    complaints: () => complaints,
    stop: (signal = 'SIGTERM') => stopProcess(child, signal),
  };
}

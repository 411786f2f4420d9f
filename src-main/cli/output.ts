import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

const { stdout } = process;
/** Node's own stream takes a file's short write, as on a nearly full disk, for a whole one. */
const isFile = !((stdout as object) instanceof Socket);

/** Says what went wrong, and makes the exit status 1. */
export function complain(error: unknown): void {
  console.error(`baize: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

function stopWriting(error: NodeJS.ErrnoException): never {
  // A closed pipe means that the reader has seen enough, as `head` does.
  if (error.code !== 'EPIPE') complain(`Cannot write the output: ${error.message}.`);
  process.exit();
}
stdout.on('error', stopWriting);

/** Everything for standard output goes through here. It ends the process if it cannot write. */
export async function print(text: string): Promise<void> {
  try {
    if (isFile) writeFileSync(stdout.fd, text);
    else if (!stdout.write(text)) await once(stdout, 'drain');
  } catch (error) {
    stopWriting(error as NodeJS.ErrnoException);
  }
}

export const printLine = (line: object): Promise<void> => print(`${JSON.stringify(line)}\n`);

import { execFile } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Desktop } from './rig';

const SPOKEN = /SPEECH OUTPUT: '(.*?)'\s*(?:\{|voice=|$)/gm;
const PATIENCE_MS = 30_000;

/** A player who cannot see: keys go to the desktop, so Orca has them first, and only speech comes back. */
export class Listener {
  /** Every key and all that was said, in order. */
  readonly transcript: string[] = [];
  readonly logFile: string;
  private readonly log: number;
  private unread = '';
  private heard = '';

  constructor(private readonly desktop: Desktop) {
    this.logFile = join(desktop.home, 'orca.log');
    this.log = openSync(this.logFile, 'w+');
    process.on('exit', () => closeSync(this.log));
    desktop.start('orca', [`--debug-file=${this.logFile}`, '--disable', 'braille']);
  }

  /** `key` is as xdotool names it. Gives what was said, once that includes `expected`. */
  async press(key: string, expected: RegExp): Promise<string> {
    this.begin(`[${key}]`);
    await promisify(execFile)('xdotool', ['key', key], { env: this.desktop.env });
    return this.hear(expected);
  }

  /** Forgets what has been said so far. */
  begin(heading: string): void {
    this.listen();
    this.heard = '';
    this.transcript.push(heading);
  }

  async hear(expected: RegExp): Promise<string> {
    for (
      const giveUpAt = Date.now() + PATIENCE_MS;
      !expected.test(this.listen());
      await sleep(30)
    ) {
      if (Date.now() > giveUpAt)
        throw new Error(`Orca did not say ${expected}, but "${this.heard}".`);
    }
    return this.heard;
  }

  /** Gives all that was said, once nothing more has been for a while. */
  async silence(ms: number): Promise<string> {
    for (let before; before !== this.listen(); await sleep(ms)) before = this.heard;
    return this.heard;
  }

  private listen(): string {
    // Each read goes on from the last.
    const text = this.unread + readFileSync(this.log, 'utf8');
    const end = text.lastIndexOf('\n') + 1;
    this.unread = text.slice(end);
    for (const [, words] of text.slice(0, end).matchAll(SPOKEN)) {
      this.heard += `${words}\n`;
      this.transcript.push(`  ${words}`);
    }
    return this.heard;
  }
}

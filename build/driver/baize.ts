import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Settings } from '#shared/bridge/settings';
import { FAKE_CLOCK } from './host-process';
import type { Run, Start } from './hosts';
import { TableDriver } from './table';

export type HostName = 'browser' | 'electron';

export interface OpenOptions {
  game?: string;
  deal?: number;
  /** Replaces the stored settings. */
  settings?: Partial<Settings>;
  /** Where the main process's clock starts, as in "2026-03-01T23:59:00+01:00". It then runs on. */
  now?: string;
  timeZone?: string;
  size?: { width: number; height: number };
  /** Device pixels to a CSS pixel. */
  scale?: number;
  touch?: boolean;
  language?: string;
  /** More of the main process's environment. */
  env?: Record<string, string>;
  /** Runs as early in the page's life as the host allows. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** The app on a data folder of its own, which lasts from one `open` to the next. */
export class Baize {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'baize-e2e-'));
  private readonly clockFile = join(this.scratch, 'clock');
  private current: Run | undefined;
  readonly folder = join(this.scratch, 'data');
  /** Uncaught errors, console errors and requests to elsewhere. Any left here fail the test. */
  readonly faults: string[] = [];

  constructor(private readonly start: (start: Start) => Promise<Run>) {}

  get page(): Page {
    return this.run.page;
  }

  get table(): TableDriver {
    return new TableDriver(this.page);
  }

  /** Resolves once the cards are at rest. */
  async open(options: OpenOptions = {}): Promise<Page> {
    await this.quit();
    if (options.settings) this.seed('settings', options.settings);
    if (options.now) this.setClock(options.now);
    this.current = await this.start({
      folder: this.folder,
      flags: (['game', 'deal'] as const).flatMap((name) =>
        options[name] === undefined ? [] : [`--${name}`, String(options[name])],
      ),
      preload: options.now ? ['-r', FAKE_CLOCK] : [],
      env: {
        CLOCK_OFFSET_FILE: this.clockFile,
        ...(options.timeZone && { TZ: options.timeZone }),
        ...(options.language && { BAIZE_LANGUAGE: options.language }),
        ...options.env,
      },
      size: options.size ?? { width: 1280, height: 800 },
      scale: options.scale,
      touch: options.touch,
      prepare: async (page) => {
        this.watch(page);
        await options.prepare?.(page);
      },
    });
    await this.table.atRest();
    return this.page;
  }

  async quit(): Promise<void> {
    await this.current?.quit();
    this.current = undefined;
  }

  /** As `kill -9` does, with no chance to save. */
  async kill(): Promise<void> {
    // A browser's page outlives its host by a moment, and whatever it loads meanwhile fails.
    const whileAlive = this.faults.length;
    await this.run.kill();
    this.faults.length = whileAlive;
    this.current = undefined;
  }

  /** Moves the clock of an app that was opened with `now`. */
  setClock(now: string): void {
    writeFileSync(`${this.clockFile}.next`, String(Date.parse(now) - Date.now()));
    renameSync(`${this.clockFile}.next`, this.clockFile);
  }

  /** Stores a document, such as "settings" or "games/klondike", for the next `open`. */
  seed(name: string, content: unknown, version = 1): void {
    const path = join(this.folder, `${name}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify({ version, content }));
  }

  seedFrom(folder: string): void {
    cpSync(folder, this.folder, { recursive: true });
  }

  /** The text of the file that `action` makes the app save. */
  savedFile(action: () => Promise<unknown>): Promise<string> {
    return this.run.savedFile(action, join(this.scratch, 'saved'));
  }

  /** Answers the file dialog that `action` opens with a file of this content. */
  async pickFile(action: () => Promise<unknown>, content: string | Uint8Array): Promise<void> {
    const path = join(this.scratch, 'picked.json');
    writeFileSync(path, content);
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(path);
  }

  clipboard(): Promise<string> {
    return this.run.clipboard();
  }

  async dispose(): Promise<void> {
    await this.quit();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  private get run(): Run {
    if (!this.current) throw new Error('The app is not open.');
    return this.current;
  }

  private watch(page: Page): void {
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message));
    page.on('console', (line) => {
      // A page whose host was killed may still try to call it.
      const isLostHost = line.text().startsWith('WebSocket');
      if (line.type() === 'error' && !isLostHost) this.faults.push(line.text());
    });
    page.on('request', (request) => {
      const isOwn = /^(app:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url());
      if (!isOwn) this.faults.push(`A request went to ${request.url()}`);
    });
  }
}

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { _electron, chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../../src-main/browser/find-chromium';
import { COMMAND, ROOT, startHost, stopProcess } from './host-process';

/** Playwright turns on software WebGL, which a player without a GPU does not get. */
const NO_WEBGL = '--disable-3d-apis';

/** With `gpu`, SwiftShader also draws plain canvases and the page, and may crash again and again. */
const GRAPHICS = {
  canvas: [NO_WEBGL],
  webgl: [],
  gpu: [
    '--use-angle=swiftshader',
    '--ignore-gpu-blocklist',
    '--disable-gpu-process-crash-limit',
    '--disable-domain-blocking-for-3d-apis',
  ],
};
export type Graphics = keyof typeof GRAPHICS;

export interface Start {
  folder: string;
  flags: string[];
  /** A script to load into the main process first. */
  preload: string[];
  env: Record<string, string>;
  size: { width: number; height: number };
  scale?: number;
  touch?: boolean;
  /** Called as early in the page's life as the host allows. */
  prepare(page: Page): Promise<void>;
}

/** One run of the app, on either host. */
export interface Run {
  page: Page;
  quit(): Promise<void>;
  kill(): Promise<void>;
  /** The text of the file that `action` makes the app save. */
  savedFile(action: () => Promise<unknown>, scratch: string): Promise<string>;
  clipboard(): Promise<string>;
}

export const launchChromium = (graphics: Graphics = 'canvas'): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: GRAPHICS[graphics] });

export async function runInBrowser(browser: Browser, start: Start): Promise<Run> {
  const context = await browser.newContext({
    viewport: start.size,
    deviceScaleFactor: start.scale,
    hasTouch: start.touch,
    timezoneId: start.env.TZ,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const command = [process.execPath, ...start.preload, COMMAND];
  const [host, page] = await Promise.all([
    startHost(start.folder, { command, flags: start.flags, env: start.env }),
    context.newPage(),
  ]);
  await start.prepare(page);
  await page.goto(host.address);
  return {
    page,
    quit: () => context.close().then(() => host.stop()),
    kill: () => host.stop('SIGKILL').then(() => context.close()),
    async savedFile(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFile(await download.path(), 'utf8');
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}

export async function runInElectron(start: Start): Promise<Run> {
  const scale = `--force-device-scale-factor=${start.scale ?? 1}`;
  const app = await _electron.launch({
    args: [...start.preload, ROOT, NO_WEBGL, scale, '--data-dir', start.folder, ...start.flags],
    env: { ...(process.env as Record<string, string>), ...start.env },
    timezoneId: start.env.TZ,
  });
  const page = await app.firstWindow();
  await start.prepare(page);
  await page.setViewportSize(start.size);
  if (start.scale) {
    // Playwright's viewport has put the scale back to 1.
    const devTools = await page.context().newCDPSession(page);
    const metrics = { ...start.size, deviceScaleFactor: start.scale, mobile: false };
    await devTools.send('Emulation.setDeviceMetricsOverride', metrics);
  }
  return {
    page,
    quit: () => app.close(),
    async kill() {
      // On Windows the process that Playwright started is only a shell around Electron.
      const ended = once(app.process(), 'exit');
      process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
      await ended;
      await stopProcess(app.process(), 'SIGKILL');
    },
    async savedFile(action, scratch) {
      const saved = app.evaluate(
        ({ session }, path) =>
          new Promise<void>((resolve) =>
            session.defaultSession.once('will-download', (_event, item) => {
              item.setSavePath(path);
              item.once('done', () => resolve());
            }),
          ),
        scratch,
      );
      await Promise.all([saved, action()]);
      return readFile(scratch, 'utf8');
    },
    clipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
  };
}

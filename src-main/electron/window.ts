import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeImage, nativeTheme, screen, shell } from 'electron';
import type { Settings } from '#shared/bridge/settings';
import { message, type Message } from '#shared/messages/message';
import iconPath from '../../assets/icon-512.png?asset';
import { builtFolder } from '../host/folders';
import { releasesPage } from '../host/releases-page';
import type { LanguageInUse } from '../services/language';
import type { Running } from '../host/start-services';
import type { Document } from '../storage/storage';
import { DEV_PAGE } from './dev-page';
import { connectPage } from './ipc';
import { PAGE_URL } from './protocol';
import { placeWindow, SMALLEST_PAGE, WINDOW_FORMAT, type WindowState } from './window-state';

const FELT = '#1d6141';
const SETTLE_MS = 500;
const CRASH_LIMIT = 3;
const CRASH_MEMORY_MS = 30_000;

export function openWindow({ storage, router, settings, words }: Running): BrowserWindow {
  const stored = storage.document('window', WINDOW_FORMAT);
  const state = stored.read();
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()];
  const window = new BrowserWindow({
    ...placeWindow(
      state?.bounds,
      screens.map((display) => display.workArea),
    ),
    title: app.name,
    backgroundColor: FELT,
    // macOS takes its icon from the app.
    ...(process.platform !== 'darwin' && {
      icon: nativeImage.createFromPath(iconPath).resize({ width: 256 }),
    }),
    webPreferences: {
      preload: join(builtFolder('preload'), 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  // A small screen at a high scale has less room than this, and the window must still fit on it.
  const room = screen.getDisplayMatching(outer).workArea;
  window.setMinimumSize(
    Math.min(SMALLEST_PAGE.width + outer.width - inner.width, room.width),
    Math.min(SMALLEST_PAGE.height + outer.height - inner.height, room.height),
  );
  if (state?.maximized) window.maximize();
  if (state?.fullScreen) window.setFullScreen(true);

  const page = window.webContents;
  page.on('will-navigate', (event) => {
    // Vite reloads the page after a change that it cannot apply in place.
    if (!DEV_PAGE || event.url !== DEV_PAGE) event.preventDefault();
  });
  page.setWindowOpenHandler(({ url }) => {
    if (url === releasesPage()) void shell.openExternal(url);
    return { action: 'deny' };
  });
  // Chromium remembers a zoom from an earlier version's menu, which nothing could now undo.
  page.on('did-finish-load', () => page.setZoomLevel(0));
  page.on('preload-error', (_event, _path, error) =>
    giveUp(words, message('host-page-failed', { cause: error.message })),
  );
  // The title bar, menus and dialogs take the theme too.
  followTheme(settings());
  router.on('settings', followTheme);
  connectPage(page, router);
  rememberPlace(window, stored);
  reloadAfterCrashes(window, words);
  load(window);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
}

/** Chromium lets a page copy text only just after a gesture, and sees none in a native menu. */
export async function grantGesture(window: BrowserWindow): Promise<void> {
  if (window.isDestroyed()) return;
  await window.webContents.executeJavaScript('0', true).catch(console.error);
}

/** It also fails when the window closes or the renderer crashes, which are handled elsewhere. */
function load(window: BrowserWindow): void {
  window.loadURL(PAGE_URL).catch((error: unknown) => console.error(error));
}

function giveUp(words: LanguageInUse, reason: Message): void {
  dialog.showErrorBox(words.format(message('host-cannot-show-title')), words.format(reason));
  app.quit();
}

function rememberPlace(window: BrowserWindow, stored: Document<WindowState>): void {
  let settling: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(settling);
    // A minimised window does not say whether it will come back maximised.
    if (window.isDestroyed() || window.isMinimized()) return;
    stored.write({
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
    });
  }
  function saveSoon(): void {
    clearTimeout(settling);
    settling = setTimeout(save, SETTLE_MS);
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}

/** The game lives in this process, so a fresh page carries on where the old one was. */
function reloadAfterCrashes(window: BrowserWindow, words: LanguageInUse): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const now = performance.now();
    crashes = [...crashes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    if (crashes.length > CRASH_LIMIT) {
      return giveUp(words, message('host-page-keeps-stopping', { reason }));
    }
    // Chromium is still clearing away the old renderer while it reports this.
    setImmediate(() => window.isDestroyed() || load(window));
  });
}

function followTheme({ theme }: Settings): void {
  nativeTheme.themeSource = theme;
}

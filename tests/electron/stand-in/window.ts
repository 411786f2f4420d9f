import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type * as Electron from 'electron';
import type { Channel } from '#shared/bridge/wire';

const TITLE_BAR_HEIGHT = 30;

/** A page with no DOM: all it does is run the preload, as the sandbox would. */
function createContents(preload: string, ipcMain: EventEmitter) {
  let toRenderer = new EventEmitter();
  const state = {
    loads: 0,
    gestures: 0,
    /** As if an earlier version had been zoomed. */
    zoomLevel: 2,
    crashed: false,
    destroyed: false,
    mainFrame: { url: '' } satisfies Partial<Electron.WebFrameMain>,
    exposed: {} as Record<string, Channel>,
    onWindowOpen: undefined as Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | void,
  };
  const contents = Object.assign(new EventEmitter(), state, { load, crash }, {
    isDestroyed: (): boolean => contents.destroyed,
    isCrashed: (): boolean => contents.crashed,
    setZoomLevel: (level): void => void (contents.zoomLevel = level),
    setWindowOpenHandler: (handler): void => void (contents.onWindowOpen = handler),
    async executeJavaScript(_code, isGesture): Promise<void> {
      await new Promise(setImmediate);
      if (isGesture) contents.gestures += 1;
    },
    send(channel, ...words): void {
      if (contents.destroyed) throw new Error('Object has been destroyed');
      const [renderer, copy] = [toRenderer, structuredClone(words)];
      setImmediate(() => renderer.emit(channel, { sender: 'ipcRenderer' }, ...copy));
    },
  } satisfies Partial<Electron.WebContents>);

  function load(url: string): void {
    const senderFrame = { url };
    toRenderer = new EventEmitter();
    Object.assign(contents, { mainFrame: senderFrame, crashed: false, loads: contents.loads + 1 });
    const electron = {
      contextBridge: {
        exposeInMainWorld: (name, value: Channel) => void (contents.exposed[name] = value),
      } satisfies Partial<Electron.ContextBridge>,
      ipcRenderer: Object.assign(toRenderer, {
        send(channel, ...words) {
          const copy = structuredClone(words);
          setImmediate(() => ipcMain.emit(channel, { sender: contents, senderFrame }, ...copy));
        },
      } satisfies Partial<Electron.IpcRenderer>),
    };
    // The sandbox has no Node: no globals, no ES modules, and nothing to require but `electron`.
    runInNewContext(readFileSync(preload, 'utf8'), {
      require(name: string) {
        if (name !== 'electron') throw new Error(`module not found: ${name}`);
        return electron;
      },
    });
    contents.emit('did-finish-load');
  }

  function crash(): void {
    contents.crashed = true;
    const details: Electron.RenderProcessGoneDetails = { reason: 'crashed', exitCode: 139 };
    contents.emit('render-process-gone', {}, details);
  }
  return contents;
}

export function createWindow(
  options: Electron.BrowserWindowConstructorOptions,
  ipcMain: EventEmitter,
) {
  const { x = 0, y = 0, width = 800, height = 600 } = options;
  const webContents = createContents(options.webPreferences?.preload ?? '', ipcMain);
  const state = {
    bounds: { x, y, width, height },
    minimumSize: [0, 0],
    maximized: false,
    minimized: false,
    fullScreen: false,
    timesShown: 0,
  };
  const events = new EventEmitter();
  return Object.assign(events, { options, state, webContents }, {
    getBounds: () => state.bounds,
    getNormalBounds: () => state.bounds,
    getContentBounds: () => ({ ...state.bounds, height: state.bounds.height - TITLE_BAR_HEIGHT }),
    setMinimumSize: (...size) => void (state.minimumSize = size),
    isMaximized: () => state.maximized,
    isMinimized: () => state.minimized,
    isFullScreen: () => state.fullScreen,
    isDestroyed: () => webContents.destroyed,
    maximize: () => void (state.maximized = true),
    restore: () => void (state.minimized = false),
    setFullScreen: (flag) => void (state.fullScreen = flag),
    show: () => void (state.timesShown += 1),
    loadURL: (url) => Promise.resolve(webContents.load(url)),
    close() {
      events.emit('close');
      webContents.destroyed = true;
      webContents.emit('destroyed');
    },
  } satisfies Partial<Electron.BrowserWindow>);
}

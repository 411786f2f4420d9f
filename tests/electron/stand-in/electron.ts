// Stands in for the `electron` module. Its types are Electron's own, it throws where Electron's
// documents forbid an order of calls, and it has nothing that the app does not use.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type * as Electron from 'electron';
import { createWindow } from './window';

type Handler<Method extends (...words: never[]) => unknown, At extends number = 0> = NonNullable<
  Parameters<Method>[At]
>;
type RequestFilter = (
  details: Electron.OnBeforeRequestListenerDetails,
  answer: (response: Electron.CallbackResponse) => void,
) => void;

/** What the app has asked of Electron. */
interface Seen {
  calls: string[];
  windows: ReturnType<typeof createWindow>[];
  errorBoxes: string[];
  opened: string[];
  switches: Record<string, string | undefined>;
  paths: Record<string, string>;
  schemes?: Electron.CustomScheme[];
  menu?: Electron.MenuItemConstructorOptions[];
  popUps: Electron.MenuItemConstructorOptions[][];
  serve?: Handler<Electron.Protocol['handle'], 1>;
  filterRequest?: RequestFilter;
  requestPermission?: Handler<Electron.Session['setPermissionRequestHandler']>;
  checkPermission?: Handler<Electron.Session['setPermissionCheckHandler']>;
  spellChecker?: boolean;
  exitStatus?: number;
}

export interface Machine {
  screens?: Electron.Rectangle[];
  /** What `requestSingleInstanceLock` answers. */
  isFirstInstance?: boolean;
}

export function createElectron(machine: Machine) {
  const seen: Seen = {
    calls: [],
    windows: [],
    errorBoxes: [],
    opened: [],
    popUps: [],
    switches: {},
    paths: {},
  };
  let isReady = false;
  // Like Electron, it becomes ready only after the entry module has been evaluated.
  const ready = new Promise(setImmediate).then(() => void (isReady = true));
  function note(when: 'before' | 'after', call: string): void {
    assert.equal(isReady, when === 'after', `${call} must come ${when} ready`);
    seen.calls.push(call);
  }

  const appEvents = new EventEmitter();
  const app = Object.assign(appEvents, {
    name: 'Baize',
    isPackaged: true,
    whenReady: () => ready,
    getPreferredSystemLanguages: () => ['en-US'],
    getVersion: () => '0.0.0',
    getPath: (name) => seen.paths[name],
    setPath(name, path) {
      note('before', 'setPath');
      assert(existsSync(path), `${path} does not exist`);
      seen.paths[name] = path;
    },
    requestSingleInstanceLock() {
      seen.calls.push('requestSingleInstanceLock');
      return machine.isFirstInstance ?? true;
    },
    disableDomainBlockingFor3DAPIs: () => note('before', 'disableDomainBlockingFor3DAPIs'),
    commandLine: {
      appendSwitch(name, value) {
        note('before', 'appendSwitch');
        seen.switches[name] = value;
      },
    } as Electron.CommandLine,
    quit() {
      for (const window of seen.windows) if (!window.isDestroyed()) window.close();
      let isPrevented = false;
      appEvents.emit('will-quit', { preventDefault: () => (isPrevented = true) });
      if (!isPrevented) seen.exitStatus ??= 0;
    },
    exit: (status) => void (seen.exitStatus ??= status),
  } satisfies Partial<Electron.App>);

  const defaultSession = Object.assign(new EventEmitter(), {
    webRequest: {
      onBeforeRequest: (filter: RequestFilter) => void (seen.filterRequest = filter),
    } as Electron.WebRequest,
    setPermissionRequestHandler: (handler) => void (seen.requestPermission = handler ?? undefined),
    setPermissionCheckHandler: (handler) => void (seen.checkPermission = handler ?? undefined),
    setSpellCheckerEnabled: (isOn) => void (seen.spellChecker = isOn),
    setSpellCheckerLanguages: () => undefined,
  } satisfies Partial<Electron.Session>);

  function displays(): Electron.Display[] {
    note('after', 'screen');
    const screens = machine.screens ?? [{ x: 0, y: 0, width: 1920, height: 1080 }];
    return screens.map((workArea) => ({ workArea }) as Electron.Display);
  }

  const ipcMain = new EventEmitter().on('newListener', (name) => seen.calls.push(`ipc ${name}`));
  const electron = {
    app,
    ipcMain,
    powerMonitor: new EventEmitter(),
    nativeTheme: { themeSource: 'system' } satisfies Partial<Electron.NativeTheme>,
    BrowserWindow: function (options: Electron.BrowserWindowConstructorOptions) {
      note('after', 'BrowserWindow');
      seen.windows.push(createWindow(options, ipcMain));
      return seen.windows.at(-1);
    },
    Menu: {
      buildFromTemplate: (items) =>
        ({
          items,
          popup: () => void seen.popUps.push(items as Seen['popUps'][0]),
        }) as Electron.Menu,
      setApplicationMenu(menu) {
        note('after', 'setApplicationMenu');
        seen.menu = menu?.items as Seen['menu'];
      },
    } satisfies Partial<typeof Electron.Menu>,
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        note('before', 'registerSchemesAsPrivileged');
        assert(!seen.schemes, 'Schemes can be registered only once');
        seen.schemes = schemes;
      },
      handle(_scheme, handler) {
        note('after', 'protocol.handle');
        seen.serve = handler;
      },
    } satisfies Partial<Electron.Protocol>,
    session: {
      get defaultSession() {
        note('after', 'session');
        return defaultSession;
      },
    },
    screen: {
      getAllDisplays: displays,
      getDisplayMatching: ({ x }) =>
        displays().find(({ workArea }) => x < workArea.x + workArea.width) ?? displays()[0],
      getPrimaryDisplay: () => displays()[0],
    } satisfies Partial<Electron.Screen>,
    nativeImage: {
      createFromPath(path) {
        assert.equal(readFileSync(path).toString('latin1', 1, 4), 'PNG');
        const image: Partial<Electron.NativeImage> = {
          resize: () => image as Electron.NativeImage,
        };
        return image as Electron.NativeImage;
      },
    } satisfies Partial<typeof Electron.nativeImage>,
    dialog: {
      showErrorBox(title, text) {
        // On Linux, an earlier one goes only to standard error.
        if (isReady) seen.errorBoxes.push(`${title}: ${text}`);
      },
    } satisfies Partial<Electron.Dialog>,
    shell: {
      openExternal: async (url) => void seen.opened.push(url),
      openPath: async (path) => (seen.opened.push(path), ''),
    } satisfies Partial<Electron.Shell>,
  } satisfies Partial<Record<keyof typeof Electron, unknown>>;

  return { electron, seen };
}

import { join } from 'node:path';
import {
  app,
  Menu,
  shell,
  type BrowserWindow,
  type MenuItemConstructorOptions as Item,
} from 'electron';
import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import type { Words } from '#shared/messages/words';
import { builtFolder, LICENCES_FILE } from '../host/folders';

type Entry = CommandName | Item;

const LINE: Item = { type: 'separator' };
const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

/** The roles' own keys leave out the number pad, and need Shift to zoom in. */
const MORE_ZOOM_KEYS: Item[] = [
  { role: 'zoomIn', accelerator: 'Ctrl+=', visible: false },
  { role: 'zoomIn', accelerator: 'Ctrl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'Ctrl+numsub', visible: false },
  { role: 'resetZoom', accelerator: 'Ctrl+num0', visible: false },
];

/** Another program cannot read inside the asar, so the installers put a copy beside it. */
function showLicences(): void {
  const folder = app.isPackaged ? process.resourcesPath : builtFolder('renderer');
  void shell.openPath(join(folder, LICENCES_FILE));
}

/** Each menu's groups, which lines will divide. */
function layOut(): Record<string, Entry[][]> {
  const isMac = process.platform === 'darwin';
  // macOS gathers these in a first menu, named for the app.
  const unlessMac = (...groups: Entry[][]) => (isMac ? [] : groups);
  const hiding = roles('hide', 'hideOthers', 'unhide');
  return {
    ...(isMac && {
      [app.name]: [['about'], ['settings'], roles('services'), hiding, roles('quit')],
    }),
    '&Game': [
      ['newDeal', 'restart', 'chooseDeal', 'copyDealCode'],
      ['gallery', 'daily', 'calendar'],
      ['statistics', 'history', 'backup'],
      ...unlessMac(['settings'], roles('quit')),
    ],
    // Without these roles, a text field on macOS cannot cut, copy or paste.
    '&Edit': [['undo', 'redo'], roles('cut', 'copy', 'paste', 'selectAll')],
    '&Play': [
      ['hint', 'finish', 'pause'],
      ['outlook', 'takeMeBack', 'showMe'],
    ],
    '&View': [
      [...roles('resetZoom', 'zoomIn', 'zoomOut'), ...(isMac ? [] : MORE_ZOOM_KEYS)],
      roles('togglefullscreen'),
    ],
    ...(isMac && { Window: [roles('minimize', 'zoom', 'close')] }),
    '&Help': [
      ['rules', 'keys'],
      [{ label: 'Licences', click: showLicences }],
      ...unlessMac(['about']),
    ],
  };
}

/** Electron gives a text field no menu of its own, and a deal code is there to be pasted. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (!isEditable) return;
    Menu.buildFromTemplate([
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
      { role: 'selectAll', enabled: editFlags.canSelectAll },
    ]).popup({ window });
  });
}

export function setMenu(words: Words, choose: (command: CommandName) => void): void {
  function toItem(entry: Entry): Item {
    if (typeof entry !== 'string') return entry;
    const command = COMMANDS[entry];
    return {
      id: entry,
      label: words.format(command.label),
      accelerator: 'shortcut' in command ? command.shortcut : undefined,
      // The page binds the keys itself, so the menu only shows them.
      registerAccelerator: false,
      click: () => choose(entry),
    };
  }
  const systemRoles: Record<string, Item['role']> = { Window: 'window', '&Help': 'help' };
  const template = Object.entries(layOut()).map(([label, groups]): Item => ({
    label,
    role: systemRoles[label],
    submenu: groups.flatMap((group) => [LINE, ...group.map(toItem)]).slice(1),
  }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

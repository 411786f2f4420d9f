import { join } from 'node:path';
import { app, Menu, shell, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { message, type Text } from '#shared/messages/message';
import { builtFolder, LICENCES_FILE } from '../host/folders';
import { releasesPage } from '../host/releases-page';
import type { LanguageInUse } from '../services/language';

/** An item that has yet to be put into words. */
type Item = Omit<MenuItemConstructorOptions, 'label'> & { label: Text };
type Group = (CommandName | Item)[];
type TopMenu = Item & { groups: Group[] };

/** Electron's own labels for its roles are English, whatever the system's language. */
const roleLabels = () => ({
  cut: message('menu-cut'),
  copy: message('menu-copy'),
  paste: message('menu-paste'),
  selectAll: message('menu-select-all'),
  togglefullscreen: message('menu-full-screen'),
  quit: message('menu-quit', { platform: process.platform }),
  services: message('menu-services'),
  hide: message('menu-hide'),
  hideOthers: message('menu-hide-others'),
  unhide: message('menu-show-all'),
  minimize: message('menu-minimize'),
  zoom: message('menu-zoom'),
  close: message('menu-close-window'),
});
type Role = keyof ReturnType<typeof roleLabels>;

const role = (name: Role): Item => ({ role: name, label: roleLabels()[name] });
const roles = (...names: Role[]): Item[] => names.map(role);

/** Another program cannot read inside the asar, so the installers put a copy beside it. */
function showLicences(): void {
  const folder = app.isPackaged ? process.resourcesPath : builtFolder('renderer');
  void shell.openPath(join(folder, LICENCES_FILE));
}

function latestVersion(): Item[] {
  const address = releasesPage();
  if (!address) return [];
  return [{ label: message('menu-latest-version'), click: () => void shell.openExternal(address) }];
}

/** Each menu with its groups, which lines will divide. */
function layOut(): TopMenu[] {
  const isMac = process.platform === 'darwin';
  const onMac = (menu: TopMenu) => (isMac ? [menu] : []);
  // macOS gathers these in a first menu, named for the app.
  const unlessMac = (...groups: Group[]) => (isMac ? [] : groups);
  const hiding = roles('hide', 'hideOthers', 'unhide');
  return [
    ...onMac({
      label: app.name,
      groups: [['about'], ['settings'], roles('services'), hiding, roles('quit')],
    }),
    {
      label: message('menu-game'),
      groups: [
        ['newDeal', 'restart', 'chooseDeal', 'copyDealCode'],
        ['bringDeal', 'copyPosition'],
        ['gallery', 'daily', 'calendar'],
        ['statistics', 'awards', 'history', 'backup'],
        ...unlessMac(['settings'], roles('quit')),
      ],
    },
    {
      label: message('menu-edit'),
      // Without these roles, a text field on macOS cannot cut, copy or paste.
      groups: [['undo', 'redo'], roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: message('menu-play'),
      groups: [
        ['hint', 'review', 'findCard', 'finish', 'pause'],
        ['outlook', 'takeMeBack', 'showMe'],
      ],
    },
    {
      label: message('menu-view'),
      groups: [['larger', 'smaller', 'usualSize'], roles('togglefullscreen')],
    },
    ...onMac({
      label: message('menu-window'),
      role: 'window',
      groups: [roles('minimize', 'zoom', 'close')],
    }),
    {
      label: message('menu-help'),
      role: 'help',
      groups: [
        ['rules', 'rulesBeside', 'lesson', 'keys'],
        [...latestVersion(), { label: message('menu-licences'), click: showLicences }],
        ...unlessMac(['about']),
      ],
    },
  ];
}

const worded = (words: LanguageInUse, item: Item): MenuItemConstructorOptions => ({
  ...item,
  label: words.format(item.label),
});

/** Electron gives a text field no menu of its own, and a deal code is there to be pasted. */
export function offerTextMenu(words: LanguageInUse, window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (!isEditable) return;
    const items = [
      { ...role('cut'), enabled: editFlags.canCut },
      { ...role('copy'), enabled: editFlags.canCopy },
      { ...role('paste'), enabled: editFlags.canPaste },
      { ...role('selectAll'), enabled: editFlags.canSelectAll },
    ];
    Menu.buildFromTemplate(items.map((item) => worded(words, item))).popup({ window });
  });
}

export function setMenu(words: LanguageInUse, choose: (command: CommandName) => void): void {
  function commandItem(name: CommandName): Item {
    const command = COMMANDS[name];
    return {
      id: name,
      label: command.label,
      accelerator: 'shortcut' in command ? command.shortcut : undefined,
      // The page binds the keys itself, so the menu only shows them.
      registerAccelerator: false,
      click: () => choose(name),
    };
  }
  const afterLine = (group: Group): MenuItemConstructorOptions[] => [
    { type: 'separator' },
    ...group.map((entry) => worded(words, typeof entry === 'string' ? commandItem(entry) : entry)),
  ];
  const template = layOut().map(({ groups, ...menu }) =>
    worded(words, { ...menu, submenu: groups.flatMap(afterLine).slice(1) }),
  );
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

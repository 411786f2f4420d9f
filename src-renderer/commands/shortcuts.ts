import { COMMANDS, type CommandName } from '#shared/bridge/commands';
import { bridge } from '../bridge/client';
import { IS_MAC } from '../presses/buttons';
import { keyOf } from '../presses/keys';
import { openScreens } from '../state/screens';
import { table } from '../state/table';
import { t } from '../text/words';
import { ACTIONS, isEnabled, runCommand } from './actions';

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

/** In Electron's accelerator syntax, the plain keys first. */
export function shortcutsOf(name: CommandName): string[] {
  const command = COMMANDS[name];
  return [...(ACTIONS[name].keys ?? []), ...('shortcut' in command ? [command.shortcut] : [])];
}

/** The keys to press, as this system's keyboards name them. */
export const keyCaps = (shortcut: string): string[] =>
  shortcut
    .replace('CmdOrCtrl', IS_MAC ? 'Cmd' : 'Ctrl')
    .split('+')
    .map((key) => (key === 'Plus' ? '+' : t('shortcut-key', { key })));

/** Plus is Shift and = on some keyboards, and on AZERTY the minus is on a digit's key. */
const SIGNS: Partial<Record<string, string>> = { '+': 'Plus', '=': 'Plus', '-': '-' };

/** The key pressed, in the same syntax. */
function spell(event: KeyboardEvent): string {
  const key = SIGNS[event.key] ?? keyOf(event);
  // Which signs need Shift differs between keyboards.
  const isSign = /^([^a-z]|Plus)$/i.test(key);
  return [
    (event.ctrlKey || event.metaKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && !isSign && 'Shift',
    key.length === 1 ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+');
}

/** With the focus nowhere, as after a panel has gone, the table's keys would do nothing. */
function regainFocus({ key, target }: KeyboardEvent): void {
  if (target === document.body && key !== 'Tab' && key !== 'Shift') table.peek()?.focus();
}

/** The native menu's Undo and Redo stand in for the system's, which a text field relies on. */
const isForTextField = (name: CommandName | undefined): name is 'undo' | 'redo' =>
  (name === 'undo' || name === 'redo') &&
  Boolean(document.activeElement?.matches('input:read-write, textarea'));

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const pressed = spell(event);
  const name = COMMAND_NAMES.find((command) => shortcutsOf(command).includes(pressed));
  // Every text field is on a screen, and a screen has the keyboard to itself.
  if (openScreens.value.length > 0 && !(name && ACTIONS[name].anywhere)) {
    // macOS hands any shortcut that the page lets pass to the native menu, which would run it.
    const isInMenu = name && !ACTIONS[name].keys?.includes(pressed);
    if (isInMenu && !isForTextField(name)) event.preventDefault();
    return;
  }
  if (!name) return regainFocus(event);
  event.preventDefault();
  if (!event.repeat || (ACTIONS[name].repeats && isEnabled(name))) runCommand(name);
}

function onMenuCommand(name: CommandName): void {
  if (isForTextField(name)) document.execCommand(name);
  else runCommand(name);
}

export function listenForCommands(): void {
  addEventListener('keydown', onKeyDown);
  bridge.on('command', onMenuCommand);
}

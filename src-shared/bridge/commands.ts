import { message, type Message } from '../messages/message';

interface Command {
  label: Message;
  /** Without the ellipsis, where the label has one. */
  plainLabel?: Message;
  /** In Electron's accelerator syntax. The renderer binds it, so it works on both hosts. */
  shortcut?: string;
}

/** What the toolbar, the native menus and the keyboard can all ask for. */
export const COMMANDS = {
  newDeal: { label: message('command-new-deal'), shortcut: 'CmdOrCtrl+N' },
  restart: { label: message('command-restart'), shortcut: 'CmdOrCtrl+R' },
  chooseDeal: {
    label: message('command-choose-deal'),
    plainLabel: message('command-choose-deal-plain'),
    shortcut: 'CmdOrCtrl+L',
  },
  copyDealCode: { label: message('command-copy-deal-code') },
  bringDeal: {
    label: message('command-bring-deal'),
    plainLabel: message('command-bring-deal-plain'),
    shortcut: 'CmdOrCtrl+O',
  },
  copyPosition: { label: message('command-copy-position') },
  gallery: { label: message('command-gallery'), shortcut: 'CmdOrCtrl+G' },
  daily: { label: message('command-daily'), shortcut: 'CmdOrCtrl+D' },
  calendar: { label: message('command-calendar') },
  statistics: { label: message('command-statistics') },
  awards: { label: message('command-awards') },
  history: { label: message('command-history') },
  backup: { label: message('command-backup'), plainLabel: message('command-backup-plain') },
  undo: { label: message('command-undo'), shortcut: 'CmdOrCtrl+Z' },
  redo: { label: message('command-redo'), shortcut: 'CmdOrCtrl+Shift+Z' },
  finish: { label: message('command-finish'), shortcut: 'CmdOrCtrl+Enter' },
  hint: { label: message('command-hint') },
  outlook: { label: message('command-outlook') },
  takeMeBack: { label: message('command-take-me-back') },
  showMe: { label: message('command-show-me') },
  findCard: { label: message('command-find-card'), shortcut: 'CmdOrCtrl+F' },
  review: { label: message('command-review') },
  pause: { label: message('command-pause'), shortcut: 'CmdOrCtrl+P' },
  settings: { label: message('command-settings'), shortcut: 'CmdOrCtrl+,' },
  larger: { label: message('command-larger'), shortcut: 'CmdOrCtrl+Plus' },
  smaller: { label: message('command-smaller'), shortcut: 'CmdOrCtrl+-' },
  usualSize: { label: message('command-usual-size'), shortcut: 'CmdOrCtrl+0' },
  rules: { label: message('command-rules'), shortcut: 'F1' },
  rulesBeside: { label: message('command-rules-beside') },
  lesson: { label: message('command-lesson') },
  keys: { label: message('command-keys'), shortcut: 'CmdOrCtrl+/' },
  about: { label: message('command-about') },
} as const satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export function plainLabelOf(name: CommandName): Message {
  const { label, plainLabel }: Command = COMMANDS[name];
  return plainLabel ?? label;
}

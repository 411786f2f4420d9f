import {
  AArrowDown,
  AArrowUp,
  ALargeSmall,
  Archive,
  BookOpen,
  CalendarDays,
  ChartColumn,
  ChartLine,
  ClipboardCopy,
  ClipboardPaste,
  Copy,
  Crown,
  GraduationCap,
  Hash,
  History,
  Info,
  Keyboard,
  LayoutGrid,
  Medal,
  PanelRight,
  Pause,
  Plus,
  Redo2,
  RotateCcw,
  ScanSearch,
  Settings,
  Sparkles,
  Undo2,
  type LucideIcon,
} from 'lucide-preact';
import { isBrought } from '#shared/games/deal-numbers';
import type { CommandName } from '#shared/bridge/commands';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { SOLVER_ACTIONS } from './solver-actions';
import { bridge } from '../bridge/client';
import { openDaily } from '../state/daily';
import { finderCalls } from '../state/finder';
import { say } from '../state/remark';
import { openScreen, returnToTable } from '../state/screens';
import { act, currentGame, latestUpdate, view } from '../state/table';
import { copyPosition } from './copy-position';
import { rulesBeside } from '../state/teaching';
import { copyDealCode } from './deal-code';
import { chooseSize, stepSize } from './size';

interface Action {
  icon: LucideIcon;
  /** Besides the native menu's, some of which, such as Ctrl+N, a browser keeps for itself. */
  keys?: readonly string[];
  /** Holding its key down repeats it. */
  repeats?: boolean;
  /** It works on a screen too, and leaves that open. */
  anywhere?: boolean;
  enabled?: () => boolean;
  run: () => unknown;
}

let knowsOfUndo = false;

/** Asks no question, since it can be undone, but says so the first time that moves are at stake. */
async function replaceGame(call: Parameters<typeof act>[0]): Promise<void> {
  const wasUnderWay = view.value.moveCount > 0 && view.value.status === 'playing';
  const { daily } = view.value;
  const wasBrought = isBrought(view.value);
  if (!(await act(call))) return;
  if (wasBrought && !isBrought(view.value)) {
    return wasUnderWay ? say(message('remark-left-brought')) : undefined;
  }
  if (daily !== view.value.daily) {
    const game = gameName(currentGame.value);
    const isResumed = latestUpdate.value.cause === 'resume' && view.value.moveCount > 0;
    return say(
      isResumed ? message('remark-left-daily-for-resumed', { game }) : message('remark-left-daily'),
    );
  }
  if (!wasUnderWay || knowsOfUndo) return;
  knowsOfUndo = true;
  say(message('remark-undo-brings-back'));
}

/** What each command does. */
export const ACTIONS: Record<CommandName, Action> = {
  newDeal: { icon: Plus, keys: ['N'], run: () => replaceGame(bridge.call('newDeal', {})) },
  restart: { icon: RotateCcw, keys: ['Shift+R'], run: () => replaceGame(bridge.call('restart')) },
  chooseDeal: { icon: Hash, keys: ['L'], run: () => openScreen('chooseDeal') },
  copyDealCode: { icon: Copy, enabled: () => !isBrought(view.value), run: copyDealCode },
  bringDeal: { icon: ClipboardPaste, run: () => openScreen('bringDeal') },
  copyPosition: { icon: ClipboardCopy, enabled: () => !view.value.paused, run: copyPosition },
  gallery: { icon: LayoutGrid, keys: ['G'], run: () => openScreen('gallery') },
  daily: { icon: Crown, keys: ['C'], run: openDaily },
  calendar: { icon: CalendarDays, keys: ['Shift+C'], run: () => openScreen('calendar') },
  statistics: { icon: ChartColumn, keys: ['S'], run: () => openScreen('statistics') },
  awards: { icon: Medal, keys: ['A'], run: () => openScreen('awards') },
  history: { icon: History, keys: ['Shift+P'], run: () => openScreen('history') },
  backup: { icon: Archive, run: () => openScreen('backup') },
  undo: {
    icon: Undo2,
    keys: ['Z', 'U'],
    repeats: true,
    enabled: () => view.value.canUndo && !view.value.paused,
    run: () => act(bridge.call('undo')),
  },
  redo: {
    icon: Redo2,
    keys: ['Y', 'CmdOrCtrl+Y'],
    repeats: true,
    enabled: () => view.value.canRedo && !view.value.paused,
    run: () => act(bridge.call('redo')),
  },
  finish: {
    icon: Sparkles,
    keys: ['F'],
    enabled: () => view.value.canFinish && !view.value.paused,
    run: () => act(bridge.call('finish')),
  },
  ...SOLVER_ACTIONS,
  findCard: {
    icon: ScanSearch,
    keys: ['/'],
    enabled: () => !view.value.paused,
    run: () => view.value.paused || finderCalls.value++,
  },
  review: {
    icon: ChartLine,
    keys: ['V'],
    enabled: () => view.value.moveCount > 0 && !view.value.paused,
    run: () => openScreen('review'),
  },
  pause: {
    icon: Pause,
    keys: ['P'],
    enabled: () => view.value.status !== 'won',
    run: () => act(bridge.call('setPaused', { paused: !view.value.paused })),
  },
  settings: { icon: Settings, keys: [','], run: () => openScreen('settings') },
  larger: { icon: AArrowUp, anywhere: true, run: () => stepSize('up') },
  smaller: { icon: AArrowDown, anywhere: true, run: () => stepSize('down') },
  usualSize: { icon: ALargeSmall, anywhere: true, run: () => chooseSize('auto') },
  rules: { icon: BookOpen, keys: ['I'], run: () => openScreen('rules') },
  rulesBeside: {
    icon: PanelRight,
    keys: ['Shift+I'],
    run: () => (rulesBeside.value = !rulesBeside.value),
  },
  lesson: { icon: GraduationCap, keys: ['Shift+L'], run: () => openScreen('lesson') },
  keys: { icon: Keyboard, keys: ['?'], run: () => openScreen('keys') },
  about: { icon: Info, run: () => openScreen('about') },
};

export const isEnabled = (name: CommandName): boolean => ACTIONS[name].enabled?.() ?? true;

/**
 * Runs it even if it looks disabled: the view may be behind a move that is still on its way, and
 * otherwise the refusal says why.
 */
export function runCommand(name: CommandName): void {
  if (!ACTIONS[name].anywhere) returnToTable();
  ACTIONS[name].run();
}

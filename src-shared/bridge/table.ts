import { z } from 'zod';
import { houseRulesSchema, type HouseRules } from '../games/house-rules';
import { dealNumberSchema, gameIdSchema } from '../games/identifiers';
import type { PositionView, Frame } from '../play/view';
import { takes, takesNothing } from './call';

export interface TableView extends PositionView {
  /** Changes with each new deal, restart or switch of game; card ids hold only within one. */
  attempt: string;
  game: string;
  houseRules: HouseRules;
  deal: number;
  /** The date, if this is a daily challenge. */
  daily: string | null;
  status: 'playing' | 'stuck' | 'won';
  moveCount: number;
  /** As of this view. While `clockRunning`, the renderer counts on from here. */
  elapsedMs: number;
  clockRunning: boolean;
  paused: boolean;
  assisted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

export interface TableUpdate {
  /** `deal` lays out new cards, `resume` shows a game as it was left, `status` moves no card. */
  cause: 'deal' | 'resume' | 'move' | 'undo' | 'redo' | 'status';
  /** The frames on the way to `view`, one for each move made. Empty means go straight there. */
  steps: Frame[];
  view: TableView;
}

/** A refused move is a failure whose error says why. */
export const tableCalls = {
  play: takes(z.object({ move: z.string().max(20) })).broadcasts('table'),
  /** Plays a card to its best place. It goes by id, so a click made mid-animation still holds. */
  tap: takes(z.object({ card: z.int().min(0).max(255) })).broadcasts('table'),
  /** At the start of a deal, takes back the restart or new deal that led to it. */
  undo: takesNothing.broadcasts('table'),
  redo: takesNothing.broadcasts('table'),
  finish: takesNothing.broadcasts('table'),
  restart: takesNothing.broadcasts('table'),
  /** By default, a fresh deal of the game on the table, under the house rules it last had. */
  newDeal: takes(
    z.object({
      game: gameIdSchema.optional(),
      deal: dealNumberSchema.optional(),
      houseRules: houseRulesSchema.optional(),
    }),
  ).broadcasts('table'),
  /** Resumes that game if one is in progress, and otherwise deals it. */
  switchGame: takes(z.object({ game: gameIdSchema })).broadcasts('table'),
  setPaused: takes(z.object({ paused: z.boolean() })).broadcasts('table'),
  /** The clock stands still while the table is out of sight. */
  setVisible: takes(z.object({ visible: z.boolean() })).broadcasts('table'),
};

import { z } from 'zod';
import { MAX_DEAL } from '../cards/shuffle';
import { houseRulesSchema, type HouseRules } from '../games/house-rules';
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

export const gameIdSchema = z.string().max(80);
export const dealNumberSchema = z.int().min(1).max(MAX_DEAL);

/** A refused move is a failure whose error says why. */
export const tableCalls = {
  play: takes(z.object({ move: z.string().max(20) })).gives<TableUpdate>(),
  /** Plays a card to its best place. It goes by id, so a click made mid-animation still holds. */
  tap: takes(z.object({ card: z.int().min(0).max(255) })).gives<TableUpdate>(),
  /** At the start of a deal, takes back the restart or new deal that led to it. */
  undo: takesNothing.gives<TableUpdate>(),
  redo: takesNothing.gives<TableUpdate>(),
  finish: takesNothing.gives<TableUpdate>(),
  restart: takesNothing.gives<TableUpdate>(),
  /** By default, a fresh deal of the game on the table, under the house rules it last had. */
  newDeal: takes(
    z.object({
      game: gameIdSchema.optional(),
      deal: dealNumberSchema.optional(),
      houseRules: houseRulesSchema.optional(),
    }),
  ).gives<TableUpdate>(),
  /** Resumes that game if one is in progress, and otherwise deals it. */
  switchGame: takes(z.object({ game: gameIdSchema })).gives<TableUpdate>(),
  setPaused: takes(z.object({ paused: z.boolean() })).gives<TableUpdate>(),
  /** The clock stands still while the table is out of sight. */
  setVisible: takes(z.object({ visible: z.boolean() })).gives<TableUpdate>(),
};

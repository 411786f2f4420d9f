import { z } from 'zod';
import type { Extra, GoalProgress, Tier } from '../daily/goals';
import { houseRulesSchema, type HouseRules } from '../games/house-rules';
import { dealNumberSchema, gameIdSchema } from '../games/identifiers';
import type { GamePlan } from '../layout/game-plan';
import type { PositionView, Frame } from '../play/view';
import { takes, takesNothing } from './call';

export interface ExtraView extends Extra {
  progress: GoalProgress;
}

export interface TableView extends PositionView {
  /** Changes with each new deal, restart or switch of game; card ids hold only within one. */
  attempt: string;
  game: string;
  /** Of the game's rules. A saved game plays on under those that it began with. */
  revision: number;
  houseRules: HouseRules;
  deal: number;
  /** The date, if this is a daily challenge. */
  daily: string | null;
  /** For a quick or hard one, in which `won` and `stuck` speak of its goal. */
  extra: ExtraView | null;
  /** In a daily challenge, the ordinary game that was left for it. */
  leftGame: string | null;
  status: 'playing' | 'stuck' | 'won';
  moveCount: number;
  /** As of this view. While `clockRunning`, the renderer counts on from here. */
  elapsedMs: number;
  clockRunning: boolean;
  paused: boolean;
  assisted: boolean;
  /** These two are null in a game begun before they were counted, until there is one. */
  hints: number | null;
  undos: number | null;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
}

export interface TableChange {
  /** `deal` lays out new cards, `resume` shows a game as it was left, `status` moves no card. */
  cause: 'deal' | 'resume' | 'move' | 'undo' | 'redo' | 'status';
  /** The frames on the way to `view`, one for each move made. Empty means go straight there. */
  steps: Frame[];
  view: TableView;
}

/** A change to the host's table. */
export interface TableUpdate extends TableChange {
  plan: GamePlan;
}

/** What `switchGame` would put on the table. */
export interface GameState {
  revision: number;
  houseRules: HouseRules;
  /** Those of a new deal. They differ where the deal in hand came with rules of its own. */
  ownHouseRules: HouseRules;
  /** Whether it goes back to a deal, rather than making one. */
  resumes: boolean;
  /** A daily challenge of the same game does not count. */
  onTable: boolean;
}

/** A game in progress that came from a backup and found its place taken. */
export interface SetAsideGame extends Pick<
  TableView,
  'game' | 'houseRules' | 'deal' | 'daily' | 'moveCount' | 'elapsedMs'
> {
  key: string;
  /** For a quick or hard challenge. */
  tier?: Tier;
}

const takesSetAsideGame = takes(z.object({ key: z.string().max(120) }));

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
  /** By default, a fresh deal of the game on the table, under the player's own house rules. */
  newDeal: takes(
    z.object({
      game: gameIdSchema.optional(),
      deal: dealNumberSchema.optional(),
      houseRules: houseRulesSchema.optional(),
      /** The house rules came with the deal, as in a code, and don't become the player's own. */
      thisDealOnly: z.boolean().optional(),
    }),
  ).broadcasts('table'),
  /** Resumes that game if one is in progress, and otherwise deals it. */
  switchGame: takes(z.object({ game: gameIdSchema })).broadcasts('table'),
  gameState: takes(z.object({ game: gameIdSchema })).gives<GameState>(),
  setAsideGames: takesNothing.gives<SetAsideGame[]>(),
  /** Puts it on the table, and sets aside the game in progress that had its place. */
  takeUpGame: takesSetAsideGame.broadcasts('table'),
  /** Forgets it without recording a result, and gives those that are left. */
  discardGame: takesSetAsideGame.gives<SetAsideGame[]>(),
  /** On resuming, any auto-moves that were chosen during the pause are made. */
  setPaused: takes(z.object({ paused: z.boolean() })).broadcasts('table'),
  /** The clock stands still while the table is out of sight. */
  setVisible: takes(z.object({ visible: z.boolean() })).broadcasts('table'),
};

import { z } from 'zod';
import { gameIdSchema } from '../games/identifiers';
import type { OwnGame } from '../games/own/own-game';
import type { WinShare } from '../survey/win-share';
import { takes, takesNothing } from './call';

/** `checkRules` says what is wrong with them, in better words than a schema has. */
const uncheckedRules = z.custom<object>();

export interface RulesSurvey {
  /** Of the deals tried so far. */
  share: WinShare;
  /** How many will be tried in all. */
  deals: number;
}

/** The `ownGames` event tells of each change, before the answer comes. */
export const ownGameCalls = {
  ownGames: takesNothing.gives<OwnGame[]>(),
  /** Gives the game's id. A game that it `replaces` leaves the shelf, unless its rules are these. */
  saveOwnGame: takes(
    z.object({
      name: z.string(),
      family: z.string().optional(),
      basedOn: gameIdSchema.optional(),
      rules: uncheckedRules,
      replaces: gameIdSchema.optional(),
    }),
  ).gives<string>(),
  /** Takes it off the shelf. Its saves and records stay. */
  deleteOwnGame: takes(z.object({ game: gameIdSchema })).gives<null>(),
  openGameFile: takes(z.object({ text: z.string() })).gives<{ game: string; isNew: boolean }>(),
  /** Solves one more deal under these rules, unless all have been tried. */
  surveyRules: takes(z.object({ rules: uncheckedRules })).givesLater<RulesSurvey>(),
};

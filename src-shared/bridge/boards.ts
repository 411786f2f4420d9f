import { z } from 'zod';
import { broughtDealSchema, type BroughtDeal } from '../boards/brought-deal';
import { takes, takesNothing } from './call';

export const boardCalls = {
  /** The text as a deal of each game that it may be meant for, the likeliest first. */
  readBoard: takes(z.object({ text: z.string() })).givesLater<BroughtDeal[]>(),
  /** Lays it in the place of the last one brought. The ordinary games stay as they are. */
  bringDeal: takes(broughtDealSchema).broadcasts('table'),
  /** The game of the brought deal, if that is unfinished and not on the table. */
  broughtGame: takesNothing.gives<string | null>(),
  resumeBrought: takesNothing.broadcasts('table'),
  /**
   * The position on the table as text. One with unseen cards is given only to `seesEveryCard`,
   * which marks the game as assisted, and is null without it.
   */
  positionText: takes(z.object({ seesEveryCard: z.boolean() })).gives<string | null>(),
};

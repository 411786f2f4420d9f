import { z } from 'zod';
import { takes, takesNothing } from './call';
import { gameIdSchema } from '../games/identifiers';

/** The player's own shelves in the gallery, as game ids. */
export interface Library {
  favourites: string[];
  /** Latest first. */
  recent: string[];
  inProgress: string[];
}

export const libraryCalls = {
  library: takesNothing.gives<Library>(),
  setFavourite: takes(z.object({ game: gameIdSchema, favourite: z.boolean() })).gives<Library>(),
};

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Handlers } from '#shared/bridge/contract';
import type { Library } from '#shared/bridge/library';
import { gameIdSchema } from '#shared/games/identifiers';
import { isRetired } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { message } from '#shared/messages/message';
import { succeed } from '#shared/result';
import type { Document, Format, Storage } from '../storage/storage';
import { isInProgress } from './table/attempt';
import { slotLeft, type Slot } from './table/slot';

const RECENT_GAMES = 12;

const shelvesSchema = z.object({
  /** The saved game to open with. */
  onTable: z
    .string()
    .regex(/^[a-z0-9][a-z0-9.-]{0,79}$/)
    .nullable(),
  favourites: z.array(gameIdSchema),
  recent: z.array(gameIdSchema),
  /** Kept here so that the gallery need not read every saved game. */
  inProgress: z.array(gameIdSchema),
  /** The games whose lesson has been opened or declined, and those whose lesson was finished. */
  offered: z.array(gameIdSchema).default([]),
  learnt: z.array(gameIdSchema).default([]),
});
export type Shelves = z.infer<typeof shelvesSchema>;

type Lessons = Pick<Shelves, 'offered' | 'learnt'>;

const lessonsOfBoth = (one: Lessons, other: Lessons): Lessons => ({
  offered: [...new Set([...one.offered, ...other.offered])],
  learnt: [...new Set([...one.learnt, ...other.learnt])],
});

const FORMAT: Format<Shelves> = {
  version: 1,
  title: message('file-library'),
  merge: (held, arriving) => ({
    // Whether the table goes back to the stored game depends on what has been played on it.
    onTable: arriving.onTable ?? held.onTable,
    favourites: [...new Set([...held.favourites, ...arriving.favourites])],
    recent: [...new Set([...held.recent, ...arriving.recent])],
    inProgress: [...new Set([...held.inProgress, ...arriving.inProgress])],
    ...lessonsOfBoth(held, arriving),
  }),
  schema: shelvesSchema,
};

/** `id` is moved to the front, or taken out. */
const withOrWithout = (ids: readonly string[], id: string, present: boolean) => [
  ...(present ? [id] : []),
  ...ids.filter((other) => other !== id),
];

export class LibraryService {
  shelves: Shelves;
  private readonly document: Document<Shelves>;

  constructor(
    storage: Storage,
    private readonly games: Registry,
  ) {
    this.document = storage.document('library', FORMAT);
    this.shelves = this.document.read() ?? {
      onTable: null,
      favourites: [],
      recent: [],
      inProgress: [],
      offered: [],
      learnt: [],
    };
    storage.onArrival((names) => {
      if (names.has('library')) this.shelves = this.document.read() ?? this.shelves;
    });
  }

  /** Writes only if something differs, so most moves leave this file alone. */
  change(changes: Partial<Shelves>): void {
    const shelves = { ...this.shelves, ...changes };
    if (isDeepStrictEqual(shelves, this.shelves)) return;
    this.shelves = shelves;
    this.document.write(shelves);
  }

  addLessons(lessons: Lessons): void {
    this.change(lessonsOfBoth(this.shelves, lessons));
  }

  follow(slot: Slot): void {
    const { name, current } = slot;
    const { recent, inProgress } = this.shelves;
    const { id } = current.game;
    this.change({
      onTable: name,
      // While Undo still leads back to a daily, the game that was left for it stays the last played.
      ...(name === id &&
        slotLeft(slot) === undefined && {
          recent: withOrWithout(recent, id, true).slice(0, RECENT_GAMES),
          inProgress: withOrWithout(inProgress, id, isInProgress(current)),
        }),
    });
  }

  calls(): Handlers<'library' | 'setFavourite'> {
    return {
      library: () => succeed(this.view()),
      setFavourite: ({ game: id, favourite }) => {
        const game = this.games.named(id);
        if (!game.ok) return game;
        this.change({
          favourites: withOrWithout(this.shelves.favourites, game.value.id, favourite),
        });
        return succeed(this.view());
      },
    };
  }

  private view(): Library {
    const known = (ids: string[]) => ids.filter((id) => this.games.find(id));
    const { favourites, recent, inProgress } = this.shelves;
    const listed = (ids: string[]) => known(ids).filter((id) => !isRetired(this.games.find(id)!));
    return {
      favourites: known(favourites),
      recent: listed(recent),
      inProgress: known(inProgress),
    };
  }
}

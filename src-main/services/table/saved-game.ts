import { z } from 'zod';
import { AUTO_MOVE_MODES } from '#shared/bridge/settings';
import { isOwnId } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import { unwrap } from '#shared/result';
import type { Document, Format, Storage } from '../../storage/storage';
import type { Attempt } from './attempt';
import { attemptsIn, mergeSavedGames } from './merge-saved-games';
import { restoreAttempt, saveAttempt, savedAttemptSchema } from './saved-attempt';
import type { SavedAttempt } from './saved-attempt';
import { BROUGHT_SLOT, dailyKeySchema, isSlotName, slotNameOf, type Slot } from './slot';

const FOLDER = 'games';

const savedGameSchema = z.object({
  current: savedAttemptSchema,
  previous: savedAttemptSchema.optional(),
  leftDaily: dailyKeySchema.optional(),
  leftBrought: z.literal(true).optional(),
  setAside: z.array(savedAttemptSchema).default([]),
  pause: z.object({ autoMove: z.enum(AUTO_MOVE_MODES).optional() }).optional(),
});
/** A slot as it is stored. */
export type SavedGame = z.infer<typeof savedGameSchema>;

export function saveSlot(slot: Slot): SavedGame {
  const { current, previous, leftDaily, leftBrought, setAside, pause } = slot;
  return {
    current: saveAttempt(current),
    ...(previous && { previous: saveAttempt(previous) }),
    ...(leftDaily && { leftDaily }),
    ...(leftBrought && { leftBrought }),
    setAside,
    ...(pause && { pause }),
  };
}

/** The games in the data folder, a file to each, so that a move rewrites only its own. */
export class SavedGames {
  constructor(
    private readonly storage: Storage,
    private readonly games: Registry,
    private readonly now: () => number,
  ) {}

  names(): string[] {
    return this.storage.list(FOLDER).filter((name) => isSlotName(this.games, name));
  }

  /** Whether a slot's file is one of these documents. */
  isAmong(documents: ReadonlySet<string>, name: string): boolean {
    return documents.has(`${FOLDER}/${name}`);
  }

  load(name: string): Slot | undefined {
    const saved = isSlotName(this.games, name) ? this.documentFor(name).read() : undefined;
    if (!saved) return undefined;
    const isReady = name !== BROUGHT_SLOT || attemptsIn(saved).every((each) => this.playsOn(each));
    return isReady ? this.restoreSlot(saved) : undefined;
  }

  save(slot: Slot): void {
    this.documentFor(slot.name).write(saveSlot(slot));
  }

  /** For a game that has been checked, as all that is read from here or from a backup has. */
  restoreSlot({ current, previous, ...rest }: SavedGame): Slot {
    return {
      ...rest,
      name: slotNameOf(current),
      current: this.restore(current),
      previous: previous && this.restore(previous),
    };
  }

  restore(saved: SavedAttempt): Attempt {
    return unwrap(restoreAttempt(this.games, saved, this.now));
  }

  private playsOn(saved: SavedAttempt): boolean {
    return restoreAttempt(this.games, saved, this.now).ok;
  }

  /** A brought deal may be of a game whose own file cannot be read yet. That is no damage. */
  private awaitsRules({ game }: SavedAttempt): boolean {
    return isOwnId(game) && !this.games.find(game);
  }

  private documentFor(name: string): Document<SavedGame> {
    const game = this.games.find(name);
    const isSound = (saved: SavedAttempt) =>
      slotNameOf(saved) === name && (this.awaitsRules(saved) || this.playsOn(saved));
    const format: Format<SavedGame> = {
      version: 2,
      // All that version 2 added has a default.
      upgrades: { 1: (content) => content },
      title: game
        ? message('file-game', { game: gameName(game) })
        : message(name === BROUGHT_SLOT ? 'file-brought-game' : 'file-daily-game'),
      merge: mergeSavedGames,
      schema: savedGameSchema.refine((saved) => attemptsIn(saved).every(isSound)),
    };
    return this.storage.document(`${FOLDER}/${name}`, format);
  }
}

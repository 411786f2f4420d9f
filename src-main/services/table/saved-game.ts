import { z } from 'zod';
import { dealNumberSchema, gameIdSchema } from '#shared/games/identifiers';
import { gameNamed } from '#shared/games/catalogue';
import { checkHouseRules, houseRulesSchema } from '#shared/games/house-rules';
import { english } from '#shared/messages/english';
import { Play } from '#shared/play/play';
import { fail, succeed, unwrap, type Result } from '#shared/result';
import { dealCardsSchema, readDeal, spellDeal } from '#shared/rules/deal-cards';
import type { Format, Storage } from '../../storage/storage';
import { rulesetOf, slotNameOf, type Attempt, type Slot } from './attempt';
import { Stopwatch } from './stopwatch';

const savedAttemptSchema = z.object({
  id: z.string().min(1).max(64),
  game: gameIdSchema,
  houseRules: houseRulesSchema,
  deal: dealNumberSchema,
  daily: z.iso.date().nullable(),
  /** The cards themselves, so that the game outlives any change to how deals are numbered. */
  cards: dealCardsSchema,
  turns: z.array(z.string()),
  cursor: z.int().min(0),
  elapsedMs: z.number().min(0),
  startedAt: z.number().nullable(),
  wonAt: z.number().nullable(),
  assisted: z.boolean(),
  recorded: z.literal(true).optional(),
});
export type SavedAttempt = z.infer<typeof savedAttemptSchema>;

export function saveAttempt({ game, play, clock, ...facts }: Attempt): SavedAttempt {
  return {
    ...facts,
    game: game.id,
    cards: spellDeal(play.position.ruleset, play.deal),
    turns: play.spellTurns(),
    cursor: play.cursor,
    elapsedMs: clock.read(),
  };
}

export function restoreAttempt(saved: SavedAttempt, now: () => number): Result<Attempt> {
  const { cards, turns, cursor, elapsedMs, ...facts } = saved;
  const game = gameNamed(saved.game);
  if (!game.ok) return game;
  const houseRules = checkHouseRules(game.value, saved.houseRules);
  if (!houseRules.ok) return houseRules;
  const ruleset = rulesetOf({ game: game.value, houseRules: houseRules.value });
  const deal = readDeal(ruleset, cards);
  if (!deal.ok) return deal;
  if (cursor > turns.length) return fail('The undo cursor lies past the last move.');
  const play = Play.restore(ruleset, deal.value, turns, cursor);
  if (!play.ok) return play;
  const clock = new Stopwatch(now, elapsedMs);
  return succeed({ ...facts, game: game.value, play: play.value, clock });
}

/** A save counts as whole only if its cards are the game's and all its moves replay. */
const replayableAttemptSchema = savedAttemptSchema.superRefine((saved, context) => {
  const attempt = restoreAttempt(saved, () => 0);
  if (!attempt.ok) context.addIssue({ code: 'custom', message: english.format(attempt.error) });
});

export const savedGameSchema = z.object({
  current: replayableAttemptSchema,
  previous: replayableAttemptSchema.optional(),
});
export type SavedGame = z.infer<typeof savedGameSchema>;

export const SAVED_GAMES_FOLDER = 'games';

function formatFor(name: string): Format<SavedGame> {
  const game = gameNamed(name);
  const belongsHere = ({ current }: SavedGame) => {
    const own = gameNamed(current.game);
    return own.ok && slotNameOf({ game: own.value, daily: current.daily }) === name;
  };
  return {
    version: 1,
    title: game.ok ? `your game of ${game.value.name}` : 'your daily challenge',
    schema: savedGameSchema.refine(belongsHere, 'It holds another game.'),
  };
}

/** The games in the data folder, a file to each, so that a move rewrites only its own. */
export function openSavedGames(storage: Storage, now: () => number) {
  const documentFor = (name: string) =>
    storage.document(`${SAVED_GAMES_FOLDER}/${name}`, formatFor(name));
  return {
    documentFor,
    load(name: string): Slot | undefined {
      const saved = documentFor(name).read();
      if (!saved) return undefined;
      const restore = (attempt: SavedAttempt) => unwrap(restoreAttempt(attempt, now));
      const previous = saved.previous && restore(saved.previous);
      return { name, current: restore(saved.current), previous };
    },
    save({ name, current, previous }: Slot): void {
      const earlier = previous && { previous: saveAttempt(previous) };
      documentFor(name).write({ current: saveAttempt(current), ...earlier });
    },
  };
}
export type SavedGames = ReturnType<typeof openSavedGames>;

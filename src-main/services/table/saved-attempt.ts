import { z } from 'zod';
import { extraSchema } from '#shared/daily/goal-schema';
import { checkHouseRules, houseRulesSchema } from '#shared/games/house-rules';
import { dealSchema, gameIdSchema, revisionSchema } from '#shared/games/identifiers';
import type { Registry } from '#shared/games/registry';
import { message } from '#shared/messages/message';
import { Play } from '#shared/play/play';
import { ORIGINS } from '#shared/records/origins';
import { fail, succeed, type Result } from '#shared/result';
import { dealCardsSchema, readDeal, spellDeal } from '#shared/rules/deal-cards';
import { hasBegun, rulesetOf, type Attempt } from './attempt';
import { helpTakenSchema } from './help-taken';
import { Stopwatch } from './stopwatch';

/** Its shape only. `restoreAttempt` shows whether it is a game that can be played on. */
export const savedAttemptSchema = z.object({
  id: z.string().min(1).max(64),
  game: gameIdSchema,
  revision: revisionSchema,
  houseRules: houseRulesSchema,
  ownHouseRules: houseRulesSchema.optional(),
  deal: dealSchema,
  daily: z.iso.date().nullable(),
  extra: extraSchema.optional(),
  /** The cards themselves, so that the game outlives any change to how deals are numbered. */
  cards: dealCardsSchema,
  turns: z.array(z.string()),
  cursor: z.int().min(0),
  elapsedMs: z.number().min(0),
  startedAt: z.number().nullable(),
  wonAt: z.number().nullable(),
  assisted: z.boolean(),
  recorded: z.literal(true).optional(),
  ...helpTakenSchema.shape,
});
export type SavedAttempt = z.infer<typeof savedAttemptSchema>;

export function saveAttempt({ game, play, clock, ...facts }: Attempt): SavedAttempt {
  return {
    ...facts,
    game: game.id,
    revision: game.revision,
    cards: spellDeal(play.position.ruleset, play.deal),
    turns: play.spellTurns(),
    cursor: play.cursor,
    elapsedMs: clock.read(),
  };
}

/** Succeeds only if its cards are the game's and all its moves replay. */
export function restoreAttempt(
  games: Registry,
  saved: SavedAttempt,
  now: () => number,
): Result<Attempt> {
  const { revision, cards, turns, cursor, elapsedMs, ...facts } = saved;
  const game = games.atRevision(saved.game, revision);
  if (!game.ok) return game;
  const houseRules = checkHouseRules(game.value, saved.houseRules);
  if (!houseRules.ok) return houseRules;
  const ruleset = rulesetOf({ game: game.value, houseRules: houseRules.value });
  const deal = readDeal(ruleset, cards);
  if (!deal.ok) return deal;
  if (cursor > turns.length) return fail(message('save-cursor-past-end'));
  const play = Play.restore(ruleset, deal.value, turns, cursor);
  if (!play.ok) return play;
  const clock = new Stopwatch(now, elapsedMs);
  const counts = !hasBegun(saved) && { hints: saved.hints ?? 0, undos: saved.undos ?? 0 };
  const origins = originsOf(saved);
  return succeed({ ...facts, ...counts, origins, game: game.value, play: play.value, clock });
}

/** An earlier version noted none. */
const originsOf = ({ turns, origins }: SavedAttempt): string[] =>
  turns.map((turn, index) => {
    const { length } = turn.split(' ');
    return origins[index]?.length === length ? origins[index] : ORIGINS.unknown.repeat(length);
  });

/** The moves of its first `turnCount` turns. By default all of them, undone ones too. */
export const movesOf = ({ turns }: SavedAttempt, turnCount = turns.length): string[] =>
  turns.slice(0, turnCount).flatMap((turn) => turn.split(' '));

export const beginsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.every((move, index) => move === moves[index]);

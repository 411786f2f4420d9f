import { z } from 'zod';
import { OWN_STATES } from '#shared/games/game';
import { checkDesign } from '#shared/games/own/check-design';
import type { OwnGame } from '#shared/games/own/own-game';
import { ownIdOf } from '#shared/games/own/same-rules';

/** With those that have been deleted or replaced. Each is checked whenever the app starts. */
export const MOST_KEPT = 1000;

const count = z.int().min(0);

/** Its shape only, so that a game which only a newer version can play is kept, and costs no other. */
export const keptGameSchema = z.object({
  id: z.string().max(80),
  name: z.string(),
  family: z.string(),
  basedOn: z.string().optional(),
  rules: z.record(z.string(), z.unknown()),
  state: z.enum(OWN_STATES),
  share: z.object({ won: count, lost: count, undecided: count }).optional(),
  /** When it was last named, shelved or retired, in milliseconds since 1970. */
  changedAt: z.number(),
});
export type KeptGame = z.infer<typeof keptGameSchema>;

/** Undefined if its rules make no sense here, or are not those that its saves were played by. */
export function playable({ id, state, share, ...given }: KeptGame): OwnGame | undefined {
  const design = checkDesign(given);
  if (!design.ok || ownIdOf(design.value.rules) !== id) return undefined;
  return { ...design.value, id, state, ...(share && { share }) };
}

/** The later change stands, except that a game which either has on its shelf is never deleted. */
export function mergeKept(held: readonly KeptGame[], arriving: readonly KeptGame[]): KeptGame[] {
  const merged = new Map(held.map((game) => [game.id, game]));
  for (const other of arriving) {
    const ours = merged.get(other.id) ?? other;
    const [earlier, later] = other.changedAt > ours.changedAt ? [ours, other] : [other, ours];
    const isRestored = later.state === 'deleted' && earlier.state === 'shelved';
    const share = later.share ?? earlier.share;
    const state = isRestored ? 'shelved' : later.state;
    merged.set(other.id, { ...later, state, ...(share && { share }) });
  }
  return [...merged.values()];
}

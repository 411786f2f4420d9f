import { z } from 'zod';
import { houseRulesSchema } from '../games/house-rules';
import { gameIdSchema } from '../games/identifiers';
import { dealCardsSchema } from '../rules/deal-cards';
import type { Rules } from '../rules/vocabulary';

/** Cards that a player brings, and any moves that they have made from there. */
export const broughtDealSchema = z.object({
  game: gameIdSchema,
  /** A game of a player's own may be new here, and carries these two. The rules are unchecked. */
  name: z.string().optional(),
  rules: z.custom<Rules>().optional(),
  houseRules: houseRulesSchema,
  cards: dealCardsSchema,
  moves: z.array(z.string().max(20)).max(20_000),
});
export type BroughtDeal = z.infer<typeof broughtDealSchema>;

import { z } from 'zod';
import { RANKS, SUITS } from '../cards/card';
import { TIERS, type Extra } from './goals';

const card = z.templateLiteral([z.enum(RANKS), z.enum(SUITS)]);
const count = z.int().min(1);

export const tierSchema = z.enum(TIERS);

export const extraSchema: z.ZodType<Extra> = z.object({
  tier: tierSchema,
  goal: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('cards'), cards: z.array(card).min(1).max(4) }),
    z.object({ kind: z.literal('free'), card }),
    z.object({ kind: z.literal('score'), score: count }),
    z.object({ kind: z.literal('run'), cards: count }),
    z.object({ kind: z.literal('moves'), moves: count, cards: count.optional() }),
    z.object({ kind: z.literal('passes'), passes: count, cards: count }),
  ]),
});

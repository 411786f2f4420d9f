import { z } from 'zod';
import { BROUGHT, HIGHEST_DEAL, LOWEST_DEAL } from './deal-numbers';

export const gameIdSchema = z.string().max(80);
/** Of an attempt or a record, which may have been brought. */
export const dealSchema = z.int().min(LOWEST_DEAL).max(HIGHEST_DEAL);
/** Of some game. `hasDeal` tells whether a given game has it. */
export const dealNumberSchema = dealSchema.refine((deal) => deal !== BROUGHT);
/** Of a game's rules. What was stored without one was played under the first. */
export const revisionSchema = z.int().min(1).default(1);

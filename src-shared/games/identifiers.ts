import { z } from 'zod';
import { MAX_DEAL } from '../cards/shuffle';

export const gameIdSchema = z.string().max(80);
export const dealNumberSchema = z.int().min(1).max(MAX_DEAL);
/** Of a game's rules. What was stored without one was played under the first. */
export const revisionSchema = z.int().min(1).default(1);

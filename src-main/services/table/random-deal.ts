import { randomInt } from 'node:crypto';

/** Random deals have numbers short enough to read out. */
const RANDOM_DEALS = 100_000_000;

export const randomDeal = (): number => randomInt(1, RANDOM_DEALS);

import { signal } from '@preact/signals';

/** Counts the times that the bar for finding a card has been asked for. At 0 it is closed. */
export const finderCalls = signal(0);

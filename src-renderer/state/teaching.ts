import { signal } from '@preact/signals';

/** Whether the rules of the game on the table are open beside it. */
export const rulesBeside = signal(false);

/** The game whose lesson was last opened or declined. Its offer goes at once. */
export const lessonAnswered = signal<string | null>(null);

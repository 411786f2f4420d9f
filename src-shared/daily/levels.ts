import { weekdayOf } from './dates';

export const LEVELS = ['gentle', 'moderate', 'tough'] as const;
export type Level = (typeof LEVELS)[number];

/** Monday and Tuesday are gentle, and the weekend is tough. */
export function levelOf(date: string): Level {
  const weekday = weekdayOf(date);
  if (weekday < 2) return 'gentle';
  return weekday < 5 ? 'moderate' : 'tough';
}

import type { Settings } from '#shared/bridge/settings';

const PACES = { relaxed: 1.6, normal: 1, fast: 0.55, instant: 0 };

export const wantsLessMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Scales every duration on the table; 0 is instant. */
export const paceOf = ({ animationSpeed }: Settings): number =>
  wantsLessMotion() ? 0 : PACES[animationSpeed];

import type { Gestures } from '../rules/gestures';
import { usedMechanisms } from '../rules/mechanisms';
import type { Rules } from '../rules/vocabulary';

export type { Gestures };

const USUAL: Gestures = { pairs: false, stock: 'draws', lifts: 'group', aimsHome: false };

export const gesturesOf = (rules: Rules): Gestures =>
  usedMechanisms(rules).reduce(
    (all, mechanism) => ({ ...all, ...mechanism.gestures?.(rules) }),
    USUAL,
  );

import { excludes } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { countdown } from '../scores/countdown';
import { loot } from '../scores/loot';
import { mine } from '../scores/mine';
import { peaks } from '../scores/peaks';
import { rows } from '../scores/rows';
import type { Scheme } from '../scores/scorecard';
import { standard } from '../scores/standard';
import { strokes } from '../scores/strokes';
import { NO_PART_IN_PLAY } from '../solving/solving';

const NAMES = ['standard', 'countdown', 'peaks', 'rows', 'strokes', 'loot', 'mine'] as const;
const SCHEMES: Record<(typeof NAMES)[number], Scheme> = {
  standard,
  countdown,
  peaks,
  rows,
  strokes,
  loot,
  mine,
};

const settings = (z: Zod) => ({
  rules: {
    /** A well-known way to score, in place of the general one. */
    scoring: z.enum(NAMES).optional(),
  },
});

export const scoring: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.scoring !== undefined,
  faults: (rules) => [
    rules.stakes && excludes('scoring', 'stakes'),
    ...SCHEMES[rules.scoring!].faults(rules),
  ],
  install(draft) {
    draft.score = SCHEMES[draft.rules.scoring!].scoring(draft);
  },
  facts: (rules) => ({ play: { score: SCHEMES[rules.scoring!].rule(rules) } }),
  solving: () => NO_PART_IN_PLAY,
};

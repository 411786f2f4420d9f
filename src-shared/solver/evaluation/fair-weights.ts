import type { Ruleset } from '../../rules/ruleset';
import type { Weights } from '../../rules/solving/weights';
import { PLAIN_WEIGHTS } from './weights';

/** Hints prize what keeps a game going in the dark: cards turned up, and ranks to build on. */
const PLAIN_FAIR_WEIGHTS: Weights = {
  ...PLAIN_WEIGHTS,
  delay: 0.1,
  reveal: -1,
  pass: 3,
  toGo: 3,
  noDeal: 500,
  tableau: 1.5,
  waste: 4,
  reserve: 6,
  hidden: 3,
  deep: 0.1,
  onHidden: 0.1,
  gap: 1.5,
  mixed: 0.8,
  runBlocks: 0.3,
  blocksSuit: 0.7,
  burial: 0.3,
  wasteBurial: 0.05,
  sameTop: 0.2,
  tall: 0,
  blocksBy: 0,
  slack: 0,
  coversMate: 0,
  wasteBlocks: 0,
  holdsDown: 0,
  astray: 0,
  earlyKing: 0,
  narrows: 0,
};

const ANY_ORDER = { blocks: 0, runBlocks: 0, blocksSuit: 0, burial: 0 };

/** Golf and Pyramid. */
const CLEARING = {
  ...ANY_ORDER,
  tableau: 3,
  stock: 2,
  waste: 2,
  hidden: 1,
  column: 0,
  lowBottom: 0,
  gap: 0,
  rise: 0,
  untidy: 0.5,
  wasteBurial: 0,
  sameTop: 0,
};
/** Spider: a card built out of suit is as much in the way as one that was dealt there. */
const RUNS = {
  ...ANY_ORDER,
  step: 0.2,
  delay: 0.8,
  reveal: -5,
  tableau: 3,
  gap: 3.9,
  mixed: 4.5,
  hidden: 2.5,
  column: 3,
  lowBottom: 0,
  rise: 0.5,
  sameTop: 0.5,
};
/** Scorpion. */
const LOOSE_RUNS = { ...ANY_ORDER, tableau: 0.4, gap: 2, mixed: 1, hidden: 4 };
/** Yukon. */
const LOOSE = {
  delay: 0.2,
  reveal: -2,
  hidden: 10,
  deep: 0.9,
  onHidden: 0.05,
  lowBottom: 1.6,
  column: 1.6,
  tableau: 0.25,
  gap: 1.1,
  rise: 0.3,
  blocks: 0.5,
  blocksSuit: 0.4,
  runBlocks: 0.2,
  burial: 0.15,
};
/** Calculation: any card may wait on any other. */
const PARKING = { blocks: 2, runBlocks: 2, tableau: 3, waste: 9, stock: 9 };
/** Canfield. */
const WITH_RESERVE = { reserve: 12, step: 0.03, delay: 0.03 };
/** Forty Thieves: with nothing to turn up, the waste is the danger. */
const OPEN_COLUMNS = { column: 4, waste: 6, tableau: 1 };

const BY_STYLE: Record<string, Partial<Weights> | undefined> = {
  'loose-runs': LOOSE_RUNS,
  loose: LOOSE,
  'loose-in-suit': LOOSE,
  placing: PARKING,
  steps: PARKING,
  'drawn-with-reserve': WITH_RESERVE,
};

function departuresOf({ traits, runLink }: Ruleset): Partial<Weights> | undefined {
  const own = traits.costs.find(({ fairWeights }) => fairWeights)?.fairWeights;
  const named = own ?? BY_STYLE[traits.style];
  if (named) return named;
  if (!traits.buildsOnCards) return CLEARING;
  if (runLink) return RUNS;
  return traits.drawsToWaste && !traits.dealsFaceDown ? OPEN_COLUMNS : undefined;
}

export const fairWeightsFor = (ruleset: Ruleset): Weights => ({
  ...PLAIN_FAIR_WEIGHTS,
  ...departuresOf(ruleset),
});

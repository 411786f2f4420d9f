import type { Position } from '../../rules/position';
import type { Ruleset } from '../../rules/ruleset';
import { Budget } from '../budget';
import { CarrierTest, runsShortOfCarriers } from './carriers';
import { canKnot, KnotTest } from './knots';
import { hasFixedPartners, PartnerTest } from './partners';
import { lacksPredecessors, needsPredecessors } from './predecessors';
import { isOneWalk, walkIsImpossible } from './rank-walk';

/** True only of lost positions, though not of them all. */
export type DeadEndTest = (position: Position) => boolean;

const MISSES_TO_A_SKIP = 16;
const MOST_SKIPS = 15;

/** The tests that search charge their steps to `budget`. */
export function deadEndTest(ruleset: Ruleset, budget = new Budget({})): DeadEndTest | undefined {
  if (ruleset.traits.ownDeadEnd) return whileItPays(ruleset.traits.ownDeadEnd);
  if (isOneWalk(ruleset)) return walkIsImpossible;
  if (needsPredecessors(ruleset)) return lacksPredecessors;
  if (hasFixedPartners(ruleset)) {
    const partners = new PartnerTest(ruleset, budget);
    return whileItPays((position) => partners.lacksPartners(position));
  }
  if (runsShortOfCarriers(ruleset)) {
    const carriers = new CarrierTest(ruleset, budget);
    return whileItPays((position) => carriers.lacksCarriers(position));
  }
  if (!canKnot(ruleset)) return undefined;
  const knots = new KnotTest(ruleset);
  return whileItPays((position) => knots.isKnotted(position));
}

/** Runs a costly test less and less often for as long as it finds nothing. */
function whileItPays(test: DeadEndTest): DeadEndTest {
  let misses = 0;
  let skips = 0;
  return (position) => {
    if (skips-- > 0) return false;
    const isDead = test(position);
    misses = isDead ? 0 : misses + 1;
    skips = Math.min(MOST_SKIPS, Math.floor(misses / MISSES_TO_A_SKIP));
    return isDead;
  };
}

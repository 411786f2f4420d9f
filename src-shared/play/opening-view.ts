import { numberedDeal } from '../rules/deal';
import { openingPosition } from '../rules/opening';
import { compile } from '../rules/ruleset';
import type { Rules } from '../rules/vocabulary';
import { positionView } from './position-view';
import type { PositionView } from './view';

/** A numbered deal as it is first laid out. */
export function openingView(rules: Rules, deal: number): PositionView {
  const ruleset = compile(rules);
  const position = openingPosition(ruleset, numberedDeal(ruleset, deal));
  return positionView(position, ruleset.score.open(position));
}

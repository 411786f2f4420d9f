import type { Ruleset } from '../../rules/ruleset';
import { klondikeRulesOf } from '../klondike/klondike-rules';
import { isLikeSpider } from '../spider/board';

/** What scores a position that has unseen cards. */
export type Method = 'trials' | 'spider' | 'playouts' | 'value';

export function methodFor(ruleset: Ruleset): Method {
  if (klondikeRulesOf(ruleset)) return 'trials';
  if (isLikeSpider(ruleset)) return 'spider';
  const { buildsOnCards, weighsChances, stockCycles } = ruleset.traits;
  // Where cards are only cleared, a game is short and nearly any move beats a draw. But playouts
  // would draw past a card that an endless stock brings back, and so repeat a position.
  return buildsOnCards || weighsChances || stockCycles ? 'value' : 'playouts';
}

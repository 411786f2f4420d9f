import { english } from '../../messages/english';
import type { AutoMoveMode } from '../../play/auto-move';
import type { Deal } from '../../rules/deal';
import type { Move } from '../../rules/move';
import type { Ruleset } from '../../rules/ruleset';
import { Hinter, type Hint as HintOf } from './hinter';

// For programs outside Baize, which pass it to `autoplay`.
export { HINT_LIMITS as HINT_EFFORT } from './limits';

export type Hint = HintOf<string>;

/** The plans for a deal last for as long as the caller holds that deal. */
const hinters = new WeakMap<Deal, Hinter>();

/** `Hinter.hint`, with the reason in English. */
export function hintFor(
  ruleset: Ruleset,
  deal: Deal,
  moves: readonly Move[],
  autoMove: AutoMoveMode = 'safe',
): Hint | null {
  const hinter = hinters.get(deal) ?? new Hinter();
  hinters.set(deal, hinter);
  const hint = hinter.hint(ruleset, deal, moves, autoMove);
  return hint && inEnglish(hint);
}

export const inEnglish = ({ reason, putOff, ...action }: HintOf): Hint => ({
  ...action,
  reason: english.format(reason),
  ...(putOff && { putOff: english.format(putOff) }),
});

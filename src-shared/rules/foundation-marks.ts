import { KING, RANKS, type RankName } from '../cards/card';
import { rankNamed } from '../cards/names';
import { rankIndex } from '../cards/words';
import { message } from '../messages/message';
import type { Ruleset } from './ruleset';
import type { TablePlan } from './table-plan';
import type { FoundationSet, Rules } from './vocabulary';

/** The rank that completes a foundation which builds up singly from a set rank or card. */
function finalRank({ base, size, ranks, step = 1, wrap }: FoundationSet): number | undefined {
  if (base.length > 2 || typeof size !== 'number' || ranks !== 'up' || step > 1) return undefined;
  const last = rankNamed(base[0] as RankName) + size - 1;
  return last <= KING || wrap ? last % RANKS.length : undefined;
}

/** If twelve foundations end on the twelve hours, which one stands at each, from one o'clock. */
export function clockFaceOf({ foundations: sets = [] }: Rules): number[] | undefined {
  if (sets.length !== KING || sets.some(({ count }) => count > 1)) return undefined;
  const hours = sets.map((_, hour) => sets.findIndex((set) => finalRank(set) === hour));
  return hours.includes(-1) ? undefined : hours;
}

/** Labels the foundations that look the same but build differently. */
export function markFoundations(plan: TablePlan, { rules, piles, foundations }: Ruleset): void {
  const sets = rules.foundations ?? [];
  const anyLeaps = sets.some(({ step = 1 }) => step > 1);
  const differ =
    new Set(sets.map(({ ranks, step = 1 }) => (ranks === 'down' ? -step : step))).size > 1;
  plan.dial = clockFaceOf(rules);
  for (const [index, pile] of piles.foundations.entries()) {
    const { ranks, step = 1, size } = foundations[pile].set;
    const look = plan.looks[pile];
    const direction = ranks === 'down' ? 'down' : 'up';
    if (plan.dial)
      look.label = message('place-up-to', { rank: rankIndex(plan.dial.indexOf(index)) });
    else if (differ && anyLeaps) look.label = message('place-leaps', { direction, step });
    else if (differ) look.label = message('place-direction', { direction });
    if (anyLeaps && direction === 'up') {
      look.leaps = { by: step, size: typeof size === 'number' ? size : RANKS.length };
    }
  }
}

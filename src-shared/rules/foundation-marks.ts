import { KING, rankOf, RANKS, type Face, type RankName } from '../cards/card';
import { rankNamed } from '../cards/names';
import { rankIndex } from '../cards/words';
import { message, type Message } from '../messages/message';
import { limitOf } from './limits';
import type { Ruleset } from './ruleset';
import { saysOnly } from './solving/assumptions';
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
  const sets = (rules.foundations ?? []).filter(({ whole, order }) => !whole && !order);
  const anyLeaps = sets.some(({ step = 1 }) => step > 1);
  const differ =
    new Set(sets.map(({ ranks, step = 1 }) => (ranks === 'down' ? -step : step))).size > 1;
  plan.dial = clockFaceOf(rules);
  for (const [index, pile] of piles.foundations.entries()) {
    const { set } = foundations[pile];
    if (!sets.includes(set)) continue;
    const { ranks, step = 1 } = set;
    const look = plan.looks[pile];
    const direction = ranks === 'down' ? 'down' : 'up';
    if (plan.dial)
      look.label = message('place-up-to', { rank: rankIndex(plan.dial.indexOf(index)) });
    else if (differ && anyLeaps) look.label = message('place-leaps', { direction, step });
    else if (differ) look.label = message('place-direction', { direction });
  }
}

/** Whether a set is built in a way that a player cannot take for granted. */
export function needsNote(set: FoundationSet, sets: readonly FoundationSet[]): boolean {
  const { base, ranks, size = RANKS.length, whole } = set;
  if (whole || ranks === 'same') return false;
  const goesRound = set.wrap && limitOf(size) > RANKS.length;
  const isPlain = saysOnly(set, [
    'count',
    'base',
    'suits',
    'ranks',
    'wrap',
    'size',
    'dealt',
    'distinctSuits',
  ]);
  return base !== 'A' || ranks !== 'up' || goesRound || !isPlain || sets.some(({ step }) => step);
}

/** Names the ranks of the faces that a pile takes next, if they are few enough for its plate. */
export function nextNote(faces: readonly Face[]): Message | undefined {
  const ranks = [...new Set(faces.map(rankOf))];
  if (ranks.length === RANKS.length) return message('caption-next-any');
  if (ranks.length === 0 || ranks.length > 2) return undefined;
  const [rank, other] = ranks.map(rankIndex);
  return other
    ? message('caption-next-either', { rank, other })
    : message('caption-next', { rank });
}

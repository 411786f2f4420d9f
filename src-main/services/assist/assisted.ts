import { isDeepStrictEqual } from 'node:util';
import { BROUGHT } from '#shared/games/deal-numbers';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import type { Attempt } from '../table/attempt';
import { saveAttempt, type SavedAttempt } from '../table/saved-attempt';
import { dailySlotName } from '../table/slot';

/** To be called before the player is told anything that took a sight of every card. */
export function markAssisted({ table, assistedDeals }: Core, daily: DailyService): void {
  const { attempt } = table;
  const { game, deal } = attempt;
  const cardsOf = (each: Attempt | SavedAttempt) =>
    ('play' in each ? saveAttempt(each) : each).cards;
  const isSame = (other: Attempt | SavedAttempt) =>
    other.deal === deal &&
    (deal !== BROUGHT || isDeepStrictEqual(cardsOf(other), cardsOf(attempt)));
  const isUnmarked = (other: Attempt | SavedAttempt) =>
    // Looking into a game that is already won takes nothing from the win.
    isSame(other) && !other.assisted && other.wonAt === null;
  if (!isUnmarked(attempt)) return;
  // The same cards may also lie behind a restart, set aside, or in a daily challenge.
  const dailies = daily.keysOf(game.id, deal).map(dailySlotName);
  for (const name of new Set([table.slot.name, game.id, ...dailies])) {
    const slot = table.slotNamed(name);
    if (!slot) continue;
    const held = [slot.current, ...(slot.previous ? [slot.previous] : []), ...slot.setAside];
    const unmarked = held.filter(isUnmarked);
    for (const each of unmarked) each.assisted = true;
    if (unmarked.length > 0) table.store(slot);
  }
  assistedDeals.note(attempt);
}

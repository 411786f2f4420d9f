import type { TableUpdate } from '#shared/bridge/table';
import type { Game } from '#shared/games/game';
import { checkHouseRules, type HouseRules } from '#shared/games/house-rules';
import type { AssistedDeals } from './assisted-deals';
import { hasBegun, newAttempt, ownHouseRulesOf, type Attempt, type DealChoice } from './attempt';
import { isFinished } from './goal';
import { NOTHING_LEFT, slotLeft, slotNameOf, type Left, type Slot } from './slot';
import type { Table } from './table';

/** Gives the number of a fresh deal. It must answer at once. */
export type PickDeal = (game: Game, houseRules: HouseRules) => number;

export const isUnfinished = (attempt: Attempt): boolean => !isFinished(attempt);

/** Decides which attempt lies on the table. */
export class Dealer {
  constructor(
    private readonly table: Table,
    private readonly assistedDeals: AssistedDeals,
    private readonly pickDeal: PickDeal,
    private readonly now: () => number,
  ) {}

  /** Deals a known deal, in place of whatever its slot held. Undo takes it back. */
  deal(choice: DealChoice): TableUpdate {
    return this.table.lay(this.slotForKnown(newAttempt(choice, this.now)), 'deal');
  }

  /** As `deal`, for an attempt at cards that the player has brought. */
  bring(attempt: Attempt): TableUpdate {
    return this.table.lay(this.slotForKnown(attempt), 'deal');
  }

  /** As `deal`, for a deal of its own choosing. */
  dealFresh(rules: Omit<DealChoice, 'deal' | 'daily'>, left?: Left): TableUpdate {
    const { game, houseRules } = rules;
    let deal: number;
    // The winnable deals that come with Baize have low numbers, which the player may have tried.
    do deal = this.pickDeal(game, houseRules);
    while (this.assistedDeals.isListed({ game, deal }));
    const slot = this.slotFor(newAttempt({ ...rules, deal, daily: null }, this.now));
    return this.table.lay({ ...slot, ...left }, 'deal');
  }

  /** As `deal`, when the app is opened on it. */
  dealAtLaunch(choice: DealChoice): TableUpdate {
    const slot = this.slotForKnown(newAttempt(choice, this.now));
    // The deal made at start-up was never on show, so there is nothing to go back to.
    if (slot.previous && !hasBegun(slot.previous)) slot.previous = undefined;
    return this.table.lay(slot, 'deal');
  }

  restart(): TableUpdate {
    const { attempt } = this.table;
    const again = newAttempt(attempt, this.now, attempt.play.deal);
    return this.table.lay(this.slotForKnown(again), 'deal');
  }

  /** Takes back the restart or new deal that led to the deal on the table, if it still can. */
  takeBack(): TableUpdate | undefined {
    const { slot } = this.table;
    const { name, previous, setAside } = slot;
    const left = slotLeft(slot);
    if (left !== undefined) {
      Object.assign(slot, NOTHING_LEFT);
      const resumed = this.resume(left, () => true);
      if (resumed) return resumed;
    }
    return previous && this.table.lay({ name, current: previous, setAside }, 'resume');
  }

  /** Goes back to the game in a slot, unless there is none or `wanted` turns it down. */
  resume(name: string, wanted: (attempt: Attempt) => boolean, { keepsPause = false } = {}) {
    const slot = this.table.slotNamed(name);
    if (!slot || !wanted(slot.current)) return undefined;
    return this.table.lay(keepsPause ? slot : { ...slot, pause: undefined }, 'resume');
  }

  /** Resumes the game if it is unfinished, and otherwise deals it. */
  switchTo(game: Game, options?: { keepsPause: boolean }): TableUpdate {
    return (
      this.resume(game.id, isUnfinished, options) ??
      this.dealFresh({ game, houseRules: this.ownHouseRules(game) })
    );
  }

  /** Those of the player's next deal. A corrected game may have no use for the last ones. */
  ownHouseRules(game: Game): HouseRules {
    const last = this.table.slotNamed(game.id)?.current;
    const rules = checkHouseRules(game, last ? ownHouseRulesOf(last) : {});
    return rules.ok ? rules.value : {};
  }

  private slotForKnown(current: Attempt): Slot {
    const slot = this.slotFor(current);
    current.assisted = this.assistedDeals.has(current);
    return slot;
  }

  private slotFor(current: Attempt): Slot {
    const name = slotNameOf(current);
    const old = this.table.slotNamed(name);
    if (!old) return { name, current, setAside: [] };
    // A marked game may have come from a backup.
    this.assistedDeals.note(old.current);
    // A second slip of the hand must not bury the game that the first one replaced.
    const previous = hasBegun(old.current) ? old.current : (old.previous ?? old.current);
    return { name, current, previous, setAside: old.setAside };
  }
}

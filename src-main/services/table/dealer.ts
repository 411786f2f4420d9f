import { randomInt } from 'node:crypto';
import type { Handlers } from '#shared/bridge/contract';
import type { TableUpdate } from '#shared/bridge/table';
import { dealNumberSchema } from '#shared/games/identifiers';
import { MAX_DEAL } from '#shared/cards/shuffle';
import { gameNamed } from '#shared/games/catalogue';
import type { Game } from '#shared/games/game';
import { checkHouseRules, type HouseRules } from '#shared/games/house-rules';
import { fail, succeed, type Result } from '#shared/result';
import { isWon } from '#shared/rules/goal';
import type { Launch } from '../services';
import { newAttempt, slotNameOf, type Attempt, type DealChoice, type Slot } from './attempt';
import type { SavedGames } from './saved-game';
import type { Table } from './table';

/** Random deals have numbers short enough to read out. */
const RANDOM_DEALS = 100_000_000;

export const randomDeal = (): number => randomInt(1, RANDOM_DEALS);

/** Gives the number of a fresh deal. It must answer at once. */
export type PickDeal = (game: Game, houseRules: HouseRules) => number;

/** Decides which attempt lies on the table. */
export class Dealer {
  pickDeal: PickDeal = randomDeal;
  private readonly table: Table;
  private readonly saves: SavedGames;
  private readonly now: () => number;

  constructor(table: Table, saves: SavedGames, now: () => number) {
    this.table = table;
    this.saves = saves;
    this.now = now;
  }

  /** Deals afresh, in place of whatever that game's slot held. Undo takes it back. */
  deal(choice: DealChoice): TableUpdate {
    return this.replace(newAttempt(choice, this.now));
  }

  restart(): TableUpdate {
    const { attempt } = this.table;
    return this.replace(newAttempt(attempt, this.now, attempt.play.deal));
  }

  /** Goes back to the game in a slot, unless there is none or `wanted` turns it down. */
  resume(name: string, wanted: (attempt: Attempt) => boolean): TableUpdate | undefined {
    const slot = this.slotNamed(name);
    return slot && wanted(slot.current) ? this.table.lay(slot, 'resume') : undefined;
  }

  /** Resumes the game if it is unfinished, and otherwise deals it. */
  switchTo(game: Game): TableUpdate {
    return this.resume(game.id, isUnfinished) ?? this.dealAny(game, this.lastHouseRules(game));
  }

  /** Asking twice for one deal resumes it, so that a shortcut to a deal loses no progress. */
  launch(request: Launch): Result<TableUpdate | undefined> {
    if (request.game === undefined && request.deal === undefined) return succeed(undefined);
    const game = gameNamed(request.game ?? this.table.attempt.game.id);
    if (!game.ok) return game;
    const { deal } = request;
    if (deal === undefined) return succeed(this.switchTo(game.value));
    if (!dealNumberSchema.safeParse(deal).success) {
      return fail(`A deal's number is a whole number from 1 to ${MAX_DEAL}.`);
    }
    const resumed = this.resume(game.value.id, (attempt) => attempt.deal === deal);
    if (resumed) return succeed(resumed);
    const current = newAttempt({ game: game.value, houseRules: {}, deal, daily: null }, this.now);
    const old = this.slotNamed(game.value.id)?.current;
    // The deal made at start-up was never on show, so there is nothing to go back to.
    const previous = old?.play.isUntouched ? undefined : old;
    return succeed(this.table.lay({ name: game.value.id, current, previous }, 'deal'));
  }

  calls(): Handlers<'newDeal' | 'restart' | 'switchGame'> {
    return {
      restart: () => succeed(this.restart()),
      switchGame: ({ game: id }) => {
        const game = gameNamed(id);
        return game.ok ? succeed(this.switchTo(game.value)) : game;
      },
      newDeal: ({ game: id, deal, houseRules }) => {
        const { attempt } = this.table;
        const game = gameNamed(id ?? attempt.game.id);
        if (!game.ok) return game;
        // A daily challenge has no other deal, and must not displace the ordinary game.
        const leavesDaily = attempt.daily !== null && !id && !deal && !houseRules;
        if (leavesDaily) return succeed(this.switchTo(game.value));
        const rules = checkHouseRules(game.value, houseRules ?? this.lastHouseRules(game.value));
        return rules.ok ? succeed(this.dealAny(game.value, rules.value, deal)) : rules;
      },
    };
  }

  private dealAny(game: Game, houseRules: HouseRules, deal = this.pickDeal(game, houseRules)) {
    return this.deal({ game, houseRules, deal, daily: null });
  }

  private lastHouseRules(game: Game): HouseRules {
    return this.slotNamed(game.id)?.current.houseRules ?? {};
  }

  private slotNamed(name: string): Slot | undefined {
    return name === this.table.slot.name ? this.table.slot : this.saves.load(name);
  }

  private replace(current: Attempt): TableUpdate {
    const name = slotNameOf(current);
    const old = this.slotNamed(name);
    // What the solver showed of these cards is not forgotten by dealing them again.
    if (old?.current.deal === current.deal) current.assisted = old.current.assisted;
    // A second slip of the hand must not bury the game that the first one replaced.
    const previous = old?.current.play.isUntouched ? (old.previous ?? old.current) : old?.current;
    return this.table.lay({ name, current, previous }, 'deal');
  }
}

const isUnfinished = ({ play }: Attempt) => !isWon(play.position);

import { randomUUID } from 'node:crypto';
import type { Extra } from '#shared/daily/goals';
import { isBrought } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import { withHouseRules, type HouseRules } from '#shared/games/house-rules';
import { Play } from '#shared/play/play';
import { numberedDeal, type Deal } from '#shared/rules/deal';
import { compile } from '#shared/rules/ruleset';
import { noHelpTaken, type HelpTaken } from './help-taken';
import { Stopwatch } from './stopwatch';

/** Which cards to deal, and under which rules. */
export interface DealChoice {
  /** At the revision of its rules under which the deal is played. */
  game: Game;
  houseRules: HouseRules;
  /** The player's own, for the next deal, where `houseRules` came with this deal alone. */
  ownHouseRules?: HouseRules;
  /** Its number, or `BROUGHT`. */
  deal: number;
  /** The date, for a daily challenge. */
  daily: string | null;
  /** For a quick or hard one. */
  extra?: Extra;
}

/** One try at one deal. A restart is another attempt. */
export interface Attempt extends DealChoice, HelpTaken {
  id: string;
  play: Play;
  clock: Stopwatch;
  /** Times of the player's first move and of the first win, in milliseconds since 1970. */
  startedAt: number | null;
  wonAt: number | null;
  /** Whether help that sees every card was used. */
  assisted: boolean;
  /** Set once its result is among the records. */
  recorded?: true;
}

export const rulesetOf = ({ game, houseRules }: Pick<DealChoice, 'game' | 'houseRules'>) =>
  compile(withHouseRules(game, houseRules));

/** `cards` deals a restart the very cards that were saved. */
export function newAttempt(choice: DealChoice, now: () => number, cards?: Deal): Attempt {
  const { game, houseRules, ownHouseRules, deal, daily, extra } = choice;
  const ruleset = rulesetOf(choice);
  return {
    game,
    houseRules,
    ...(ownHouseRules && { ownHouseRules }),
    deal,
    daily,
    ...(extra && { extra }),
    id: randomUUID(),
    play: new Play(ruleset, cards ?? numberedDeal(ruleset, deal)),
    clock: new Stopwatch(now, 0),
    startedAt: null,
    wonAt: null,
    assisted: false,
    ...noHelpTaken(),
  };
}

// These take an attempt in play or a saved one.

/** Cards that a change of the auto-move setting sends home do not begin a game. */
export const hasBegun = ({ startedAt }: Pick<Attempt, 'startedAt'>): boolean => startedAt !== null;

export const isInProgress = (attempt: Pick<Attempt, 'startedAt' | 'wonAt'>): boolean =>
  hasBegun(attempt) && attempt.wonAt === null;

/** No number deals a brought deal again, so it is kept even before its first move. */
export const isWorthKeeping = (attempt: Pick<Attempt, 'deal' | 'startedAt' | 'wonAt'>): boolean =>
  hasBegun(attempt) ? attempt.wonAt === null : isBrought(attempt);

export const ownHouseRulesOf = (attempt: Pick<Attempt, 'houseRules' | 'ownHouseRules'>) =>
  attempt.ownHouseRules ?? attempt.houseRules;

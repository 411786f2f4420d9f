import { isBrought } from '#shared/games/deal-numbers';
import { variantKey } from '#shared/games/house-rules';
import { asMoment, type PlayedGame } from '#shared/records/game-record';
import { spellDeal } from '#shared/rules/deal-cards';
import type { Core } from '../core';
import { hasBegun, type Attempt } from '../table/attempt';
import { scoreOf } from '../table/help-taken';

export function playedGame(attempt: Attempt, now: number): PlayedGame {
  const { id, game, houseRules, deal, daily, assisted, play, clock, startedAt, wonAt } = attempt;
  return {
    id,
    variant: variantKey(game.id, houseRules),
    revision: game.revision,
    deal,
    daily,
    won: wonAt !== null,
    assisted,
    startedAt: asMoment(startedAt ?? 0),
    endedAt: asMoment(wonAt ?? now),
    elapsedMs: clock.read(),
    moveCount: play.history.flat().length,
    score: scoreOf(attempt),
    scoreKind: play.position.ruleset.score.kind,
    hints: attempt.hints,
    undos: attempt.undos,
    moves: play.spellTurns().slice(0, play.cursor).join(' '),
    origins: attempt.origins.slice(0, play.cursor).join(''),
    ...(isBrought(attempt) && { cards: spellDeal(play.position.ruleset, play.deal) }),
  };
}

/**
 * Keeps the results true to the table: a won attempt has a record, and so has one that a new deal
 * or a restart replaced, until undo brings it back. The save is marked, so that a result which the
 * player has since reset is not counted again.
 */
export function recordResults({ table, saves, results, host }: Core): void {
  function settle(attempt: Attempt, isOver: boolean): boolean {
    if (isOver === Boolean(attempt.recorded)) return false;
    const game = playedGame(attempt, host.now());
    // To reach a goal is not to win a game, nor to miss one to lose: the calendar is their record.
    if (isOver) results.add(attempt.extra ? [] : [game]);
    else if (!results.find(game)?.won) results.remove([game]);
    attempt.recorded = isOver || undefined;
    return true;
  }

  table.listen((slot) => {
    const { current, previous } = slot;
    const changes = [
      previous && settle(previous, hasBegun(previous)),
      settle(current, current.wonAt !== null),
    ];
    if (changes.includes(true)) saves.save(slot);
  });
}

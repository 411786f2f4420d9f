import { variantKey } from '#shared/games/house-rules';
import { scoreOf } from '#shared/play/score';
import { asMoment, type PlayedGame } from '#shared/records/game-record';
import type { Core } from '../core';
import { hasBegun, toGoAtFirst, type Attempt } from '../table/attempt';

function playedGame(attempt: Attempt, now: number): PlayedGame {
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
    score: scoreOf(play.position, toGoAtFirst(play)),
    moves: play.spellTurns().slice(0, play.cursor).join(' '),
  };
}

/**
 * Keeps the results true to the table: a won attempt has a record, and so has one that a new deal
 * or a restart replaced, until undo brings it back. The save is marked only once the record is on
 * disk, so after a kill at any point the same steps are taken again, to the same end.
 */
export function recordResults({ table, saves, results, host }: Core): void {
  /** Attempts whose records are waiting for a disk that would not take them. */
  const unsaved = new Set<string>();

  function settle(attempt: Attempt, isOver: boolean): boolean {
    if (isOver === Boolean(attempt.recorded) && !unsaved.has(attempt.id)) return false;
    const game = playedGame(attempt, host.now());
    const saved = isOver
      ? results.add([game]).saved
      : results.find(game)?.won === true || results.remove([game]);
    if (!saved) {
      unsaved.add(attempt.id);
      return false;
    }
    unsaved.delete(attempt.id);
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

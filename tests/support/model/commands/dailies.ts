import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dailyKey } from '../../../../src-main/services/table/slot';
import { extraProofs, follow } from '../../extras';
import { command } from '../player';

/** A day of Golf and one of Klondike, so that each has an ordinary game beside it. */
const dates = fc.constantFrom('2026-01-09', '2026-01-06');
const tiers = fc.constantFrom(undefined, 'quick', 'hard');

async function playAgain(player, date, tier) {
  await player.call('playDaily', { date, tier, again: true }, { givesUp: dailyKey(date, tier) });
  assert.equal(player.view.moveCount, 0, 'A daily was not dealt again.');
}

export default [
  command('playDaily', [dates, tiers], (player, date, tier) =>
    player.call('playDaily', { date, tier }),
  ),
  command('playDailyAgain', [dates, tiers], playAgain),
  command('meetGoal', [dates], async (player, date) => {
    await playAgain(player, date, 'quick');
    const line = extraProofs.get(dailyKey(date, 'quick'));
    await player.step(() => follow(player.machine, line, player.view), { moves: true });
    assert.equal(player.view.status, 'won', 'A proof did not meet its goal.');
  }),
];

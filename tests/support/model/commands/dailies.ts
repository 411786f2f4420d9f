import assert from 'node:assert/strict';
import fc from 'fast-check';
import { command } from '../player';

/** A day of Golf and one of Klondike, so that each has an ordinary game beside it. */
const dates = fc.constantFrom('2026-01-09', '2026-01-06');

export default [
  command('playDaily', [dates], (player, date) => player.call('playDaily', { date })),
  command('playDailyAgain', [dates], async (player, date) => {
    await player.call('playDaily', { date, again: true }, { givesUp: date });
    assert.equal(player.view.moveCount, 0, 'A daily was not dealt again.');
  }),
];

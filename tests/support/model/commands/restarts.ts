import assert from 'node:assert/strict';
import fc from 'fast-check';
import { command, often } from '../player';
import { deals, games } from './deals';

function reopen(player, { isKilled = false, request = {}, act = {} }) {
  return player.step(async () => {
    await player.machine.stop({ isKilled });
    await player.machine.start(request);
  }, act);
}

/** A kill may cost the last seconds on the clock. */
const facts = ({ view, settings }) => ({
  ...view,
  elapsedMs: 0,
  status: view.status === 'won',
  settings,
});

export default [
  ...often(
    2,
    command('reopen', [fc.boolean()], async (player, isKilled) => {
      const left = facts(player.state);
      await reopen(player, { isKilled });
      assert.deepEqual(facts(player.state), left, 'The game did not reopen as it was left.');
    }),
  ),
  command('launch', [games, fc.option(deals, { nil: undefined })], (player, game, deal) =>
    reopen(player, { request: { game, deal }, act: { givesUp: deal && game } }),
  ),
];

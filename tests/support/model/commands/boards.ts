import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FREECELL_ENDING, KLONDIKE_ENDING } from '../../boards';
import { dealOf } from '../machine';
import { command } from '../player';

async function bring(player, text) {
  const [deal] = await player.machine.call('readBoard', { text });
  const { tally } = await player.machine.call('statistics', { scope: 'standard' });
  await player.call('bringDeal', deal, { givesUp: 'brought' });
  const after = await player.machine.call('statistics', { scope: 'standard' });
  assert.deepEqual(after.tally, tally, 'A brought deal changed the statistics.');
}

export default [
  command('bringDeal', [fc.constantFrom(FREECELL_ENDING, KLONDIKE_ENDING)], (player, line) =>
    bring(player, JSON.stringify(line)),
  ),
  command('resumeBrought', [], (player) => player.call('resumeBrought')),
  command('copyPosition', [fc.boolean()], async (player, seesEveryCard) => {
    if (seesEveryCard) player.machine.consented.add(dealOf(player.view));
    await player.call('positionText', { seesEveryCard });
  }),
];

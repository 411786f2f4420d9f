import assert from 'node:assert/strict';
import fc from 'fast-check';
import { command, often } from '../player';
import { GOLF } from './moves';

export const games = fc.constantFrom('klondike', 'golf');
/** Few, so that the same deal often comes again. Klondike's first shows an ace. */
export const deals = fc.constantFrom(1, GOLF.deal + 1, GOLF.deal);
const houseRules = fc.constantFrom({}, { draw: 3 }, { passes: 2 });

export default [
  ...often(
    3,
    command('new', [], async (player) => {
      const { game, daily, deal } = player.view;
      const { value } = await player.call('newDeal', {}, { givesUp: daily || !deal ? null : game });
      const own = player.machine.houseRules.get(game);
      if (!own || value.cause !== 'deal') return;
      assert.deepEqual(value.view.houseRules, own, "The player's house rules were replaced.");
    }),
  ),
  command('restart', [], (player) =>
    player.call('restart', undefined, { givesUp: player.state.onTable.slot }),
  ),
  command('dealByNumber', [games, deals], (player, game, deal) =>
    player.call('newDeal', { game, deal }, { givesUp: game }),
  ),
  command('switchGame', [games], (player, game) => player.call('switchGame', { game })),
  command('favourite', [games, fc.boolean()], (player, game, favourite) =>
    player.call('setFavourite', { game, favourite }),
  ),
  command('chooseHouseRules', [houseRules], async (player, rules) => {
    const game = 'klondike';
    await player.call('newDeal', { game, houseRules: rules }, { givesUp: game });
    // Until a move is made, undo would go back to the rules before them.
    await player.call('play', { move: 's' }, { moves: true });
    player.machine.houseRules.set(game, rules);
  }),
  command('pasteCode', [deals, houseRules], (player, deal, rules) => {
    const coded = { game: 'klondike', deal, houseRules: rules, thisDealOnly: true };
    return player.call('newDeal', coded, { givesUp: 'klondike' });
  }),
];

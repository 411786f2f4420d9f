import fc from 'fast-check';
import { findGame } from '#shared/games/catalogue';
import { writeGameFile } from '#shared/games/own/game-file';
import { command } from '../player';
import { play, someMoves } from './moves';

const { rules: klondike } = findGame('klondike');
/** Few, so that both computers often make the same game, and an edit often goes back. */
const cells = fc.constantFrom(1, 2, 3);
const withCells = (count) => ({ ...klondike, cells: { count } });
const names = fc.constantFrom('Mine', 'Yours');

const oneOf = ({ state: { ownGames } }, choice) => ownGames[choice % ownGames.length]?.id;

export default [
  command(
    'makeGame',
    [names, cells, fc.nat(2), someMoves],
    async (player, name, count, at, moves) => {
      const design = { name, rules: withCells(count), replaces: oneOf(player, at) };
      const { value: game } = await player.call('saveOwnGame', design);
      if (!game) return;
      await player.call('switchGame', { game });
      await play(player, moves);
    },
  ),
  command('deleteGame', [fc.nat(2)], (player, choice) =>
    player.call('deleteOwnGame', { game: oneOf(player, choice) ?? 'klondike' }),
  ),
  command('openGameFile', [names, cells], (player, name, count) =>
    player.call('openGameFile', {
      text: writeGameFile({ name, family: 'Klondike', rules: withCells(count) }),
    }),
  ),
];

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { wonDeal } from '../../../../build/solver/easy-deals';
import { command, often } from '../player';

export const GOLF = wonDeal('golf');

const times = fc.integer({ min: 1, max: 3 });

export async function play(player, choices) {
  for (const choice of choices) {
    const { moves } = player.view;
    const move = moves[choice % moves.length]?.move ?? 's';
    await player.call('play', { move }, { moves: true });
  }
}

export const someMoves = fc.array(fc.nat(7), { minLength: 1, maxLength: 3 });

export default [
  ...often(5, command('play', [someMoves], play)),
  command('carryRun', [fc.integer({ min: 1, max: 20 })], async (player, deal) => {
    await player.call('newDeal', { game: 'cascade', deal }, { givesUp: 'cascade' });
    const [run] = player.view.supermoves;
    if (run) await player.call('play', { move: run.move }, { moves: true });
  }),
  command('tap', [fc.nat(51)], (player, card) => player.call('tap', { card }, { moves: true })),
  command('finish', [], (player) => player.call('finish', undefined, { moves: true })),
  ...often(
    4,
    command('undo', [times], async (player, count) => {
      while (count-- > 0) await player.call('undo', undefined, { takesUp: true, undoes: true });
    }),
  ),
  command('redo', [times], async (player, count) => {
    while (count-- > 0) await player.call('redo', undefined, { mayWin: true });
  }),
  command('winGolf', [], async (player) => {
    await player.call('newDeal', { game: 'golf', deal: GOLF.deal }, { givesUp: 'golf' });
    await player.step(
      async () => {
        for (const move of GOLF.line) await player.machine.call('play', { move });
      },
      { moves: true },
    );
    const { elapsedMs } = player.view;
    await player.call('undo');
    await player.call('redo', undefined, { mayWin: true });
    assert.equal(player.view.elapsedMs, elapsedMs, 'The time of a win changed.');
  }),
];

import fc from 'fast-check';
import { dealOf } from '../machine';
import { command } from '../player';

/** The page asks before help that sees every card, but it can't while paused or after a win. */
export function consentIfInPlay({ view, machine }) {
  if (!view.paused && view.status !== 'won') machine.consented.add(dealOf(view));
}

function askAgreeing(player, name) {
  consentIfInPlay(player);
  return player.call(name);
}

export default [
  command('hint', [], (player) => player.call('hint')),
  command('allowOutlook', [], (player) => askAgreeing(player, 'allowOutlook')),
  command('takeMeBack', [], (player) => askAgreeing(player, 'takeMeBack')),
  command('showMe', [fc.nat(2)], async (player, count) => {
    await askAgreeing(player, 'findSolution');
    while (count-- > 0) await player.call('playSolutionMove', undefined, { moves: true });
  }),
];

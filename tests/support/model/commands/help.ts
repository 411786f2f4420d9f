import fc from 'fast-check';
import { dealOf } from '../machine';
import { command } from '../player';

/** The page asks before help that sees every card, but it can't while paused or after a win. */
export function consentIfInPlay({ view, machine }) {
  if (!view.paused && view.status !== 'won' && !view.extra) machine.consented.add(dealOf(view));
}

function askAgreeing(player, name, act?) {
  consentIfInPlay(player);
  return player.call(name, undefined, act);
}

export default [
  command('hint', [], (player) => player.call('hint', undefined, { hint: true })),
  command('nextHint', [], (player) => player.call('nextHint', undefined, { hint: true })),
  command('followHint', [], async (player) => {
    const { value } = await player.call('hint', undefined, { hint: true });
    if (value?.kind !== 'move') return;
    await player.call('play', { move: value.move }, { moves: true, hinted: true });
  }),
  command('playHint', [], async (player) => {
    await player.call('hint', undefined, { hint: true });
    // Draws that went on by themselves would fall into the player's next step.
    const playAndStop = () =>
      Promise.all([player.machine.ask('playHint'), player.machine.ask('stopAsking')]);
    await player.step(async () => (await playAndStop())[0], { moves: true, hinted: true });
  }),
  command('review', [], (player) => player.call('openReview', {})),
  command('noteLesson', [fc.boolean()], (player, isFinished) =>
    player.call('noteLesson', { game: player.view.game, isFinished }),
  ),
  command('allowOutlook', [], (player) => askAgreeing(player, 'allowOutlook')),
  command('takeMeBack', [], (player) => askAgreeing(player, 'takeMeBack', { undoes: true })),
  command('showMe', [fc.nat(2)], async (player, count) => {
    await askAgreeing(player, 'findSolution');
    while (count-- > 0) await player.call('playSolutionMove', undefined, { moves: true });
  }),
];

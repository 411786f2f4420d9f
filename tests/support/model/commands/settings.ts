import assert from 'node:assert/strict';
import fc from 'fast-check';
import { settingsSchema, SIZES } from '#shared/bridge/settings';
import { command, often } from '../player';
import { consentIfInPlay } from './help';

const UNLISTED = { size: SIZES, volume: [0, 35, 100], language: ['system', 'en', 'tlh'] };
const valuesOf = (name) =>
  fc.constantFrom(...(UNLISTED[name] ?? settingsSchema.shape[name].options ?? [true, false]));

const anySetting = fc.oneof(
  ...Object.keys(settingsSchema.shape).map((name) => fc.record({ [name]: valuesOf(name) })),
);

function choose(player, changes) {
  if (changes.showOutlook && !player.state.settings.showOutlook) consentIfInPlay(player);
  return player.call('changeSettings', changes, { mayWin: 'autoMove' in changes });
}

const pause = (player, paused) => player.call('setPaused', { paused }, { mayWin: !paused });

export default [
  command('choose', [anySetting], choose),
  ...often(3, command('choose', [fc.record({ autoMove: valuesOf('autoMove') })], choose)),
  ...often(2, command('choose', [fc.record({ showOutlook: valuesOf('showOutlook') })], choose)),
  command('pause', [], (player) => pause(player, true)),
  ...often(
    2,
    command('resume', [], (player) => pause(player, false)),
  ),
  command('chooseAlwaysWhilePaused', [], async (player) => {
    await pause(player, true);
    for (const autoMove of ['off', 'always']) await choose(player, { autoMove });
    await pause(player, false);
    const { moveCount } = player.view;
    for (const autoMove of ['off', 'always']) await choose(player, { autoMove });
    assert.equal(player.view.moveCount, moveCount, 'A choice made while paused was ignored.');
  }),
];

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { command, often } from '../player';
import { play, someMoves } from './moves';

async function exportBackup(player) {
  const { value } = await player.call('exportBackup');
  player.backups.unshift({ text: value.text, marked: [...player.machine.marked] });
}

async function importBackup(player, age, withSettings) {
  if (player.backups.length === 0) return;
  const { machine } = player;
  const { text, marked } = player.backups[age % player.backups.length];
  const act = { backup: JSON.parse(text).content };
  const take = async () => {
    const reply = await player.call('importBackup', { text, withSettings }, act);
    assert(reply.ok, reply.error);
    return reply.value;
  };
  await take();
  assert(!Object.values(await take()).some(Boolean), 'A second import found something new.');
  for (const deal of marked) {
    machine.consented.add(deal);
    machine.marked.add(deal);
  }
  // Where the player has no house rules, the backup's games bring theirs.
  for (const [game, rules] of machine.houseRules) {
    if (Object.keys(rules).length === 0) machine.houseRules.delete(game);
  }
}

async function changeMachine(player) {
  player.machines.reverse();
  player.state = await player.machine.look();
}

async function carryOver(player, withSettings) {
  await exportBackup(player);
  await changeMachine(player);
  await importBackup(player, 0, withSettings);
}

async function onSetAside(player, name, choice, act) {
  const { value: games = [] } = await player.machine.ask('setAsideGames');
  if (games.length > 0) await player.call(name, { key: games[choice % games.length].key }, act);
}

export default [
  ...often(2, command('export', [], exportBackup)),
  ...often(3, command('import', [fc.nat(2), fc.boolean()], importBackup)),
  command('changeMachine', [], changeMachine),
  ...often(2, command('carryOver', [fc.boolean()], carryOver)),
  command('playOnBoth', [someMoves, someMoves], async (player, there, here) => {
    await carryOver(player, false);
    await play(player, there);
    await changeMachine(player);
    await play(player, here);
    await carryOver(player, false);
  }),
  ...often(
    2,
    command('takeUp', [fc.nat(3)], (player, choice) =>
      onSetAside(player, 'takeUpGame', choice, { takesUp: true }),
    ),
  ),
  command('discard', [fc.nat(3)], (player, choice) =>
    onSetAside(player, 'discardGame', choice, { discards: true }),
  ),
];

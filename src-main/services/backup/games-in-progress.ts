import { isDeepStrictEqual } from 'node:util';
import { asMoment, type PlayedGame } from '#shared/records/game-record';
import type { Core } from '../core';
import { isInProgress, newAttempt } from '../table/attempt';
import { mergeSavedGames } from '../table/merge-saved-games';
import { beginsWith, movesOf, saveAttempt, type SavedAttempt } from '../table/saved-attempt';
import { saveSlot } from '../table/saved-game';
import { slotNameOf, type Slot } from '../table/slot';
import type { Backup } from './backup-file';

export function unfinishedGames({ table }: Core): Pick<Backup, 'gamesInProgress' | 'setAside'> {
  const slots = table.slots();
  return {
    gamesInProgress: slots
      .map(({ current }) => current)
      .filter(isInProgress)
      .map(saveAttempt),
    setAside: slots.flatMap(({ setAside }) => setAside),
  };
}

/** A game that is still being played here is not lost, whatever became of it elsewhere. */
export function withoutLossesInPlay(core: Core, results: readonly PlayedGame[]): PlayedGame[] {
  const { gamesInProgress, setAside } = unfinishedGames(core);
  const inPlay = new Set([...gamesInProgress, ...setAside].map(({ id }) => id));
  return results.filter(({ id, won }) => won || !inPlay.has(id));
}

/** Takes in each game that has moves that are not here. The backup's results must be in already. */
export function takeUnfinishedGames(core: Core, backup: Backup) {
  const counts = { gamesInProgress: 0, gamesPassedOver: 0 };
  for (const game of [...backup.gamesInProgress, ...backup.setAside].filter(isInProgress)) {
    const arriving = againstRecords(core, game, backup.setAside.includes(game));
    const outcome = arriving && takeIn(core, arriving);
    if (outcome) counts[outcome]++;
  }
  return counts;
}

/** Nothing, if it has been won, or given up with all these moves and not set aside since. */
function againstRecords(
  { results }: Core,
  saved: SavedAttempt,
  isSetAside: boolean,
): SavedAttempt | undefined {
  const { recorded: _, ...game } = saved;
  const record = results.find({ id: game.id, startedAt: asMoment(game.startedAt ?? 0) });
  if (!record) return game;
  const [{ won, moves }] = results.withMoves([record]);
  if (won) return undefined;
  const isKnown = moves === null || beginsWith(moves.split(' '), movesOf(game, game.cursor));
  return isKnown && !isSetAside ? undefined : { ...game, recorded: true };
}

function takeIn(core: Core, game: SavedAttempt) {
  const { table, saves, library } = core;
  const slot = table.slotNamed(slotNameOf(game)) ?? freshSlot(core, game);
  const held = saveSlot(slot);
  const merged = mergeSavedGames(held, { current: game, setAside: [] });
  if (merged.current === held.current) {
    if (isDeepStrictEqual(merged.setAside, held.setAside)) return undefined;
    table.store({ ...slot, setAside: merged.setAside });
    return 'gamesPassedOver';
  }
  table.store(saves.restoreSlot(merged));
  // A copy with no new moves brings only its count of hints and undos.
  if (merged.current.turns === held.current.turns) return undefined;
  if (slot.name === game.game) {
    library.change({ inProgress: [...new Set([...library.shelves.inProgress, game.game])] });
  }
  return 'gamesInProgress';
}

function freshSlot({ saves, host }: Core, game: SavedAttempt): Slot {
  const attempt = saves.restore(game);
  const current = newAttempt(attempt, () => host.now(), attempt.play.deal);
  return { name: slotNameOf(game), current: { ...current, assisted: game.assisted }, setAside: [] };
}

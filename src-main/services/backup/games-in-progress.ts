import { isDeepStrictEqual } from 'node:util';
import { asMoment, type PlayedGame } from '#shared/records/game-record';
import type { Core } from '../core';
import { hasBegun, isWorthKeeping, newAttempt } from '../table/attempt';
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
      .filter(isWorthKeeping)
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
  for (const game of [...backup.gamesInProgress, ...backup.setAside].filter(isWorthKeeping)) {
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
  // Records are filed by when they began, which a copy from before the first move cannot say.
  const record = hasBegun(game)
    ? results.find({ id: game.id, startedAt: asMoment(game.startedAt ?? 0) })
    : results.all().find(({ id }) => id === game.id);
  if (!record) return game;
  const [{ won, moves }] = results.withMoves([record]);
  if (won) return undefined;
  const isKnown = moves === null || beginsWith(moves.split(' '), movesOf(game, game.cursor));
  return isKnown && !isSetAside ? undefined : { ...game, recorded: true };
}

function takeIn(core: Core, game: SavedAttempt) {
  const { table, saves, library } = core;
  const found = table.slotNamed(slotNameOf(game));
  const slot = found ?? freshSlot(core, game);
  const [held, arriving] = [saveSlot(slot), { current: game, setAside: [] }];
  const merged = found || game.recorded ? mergeSavedGames(held, arriving) : arriving;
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

/** The same cards, dealt again, for a game that was given up to be set aside behind. */
function freshSlot({ saves, host }: Core, game: SavedAttempt): Slot {
  const attempt = saves.restore(game);
  const current = newAttempt(attempt, () => host.now(), attempt.play.deal);
  return { name: slotNameOf(game), current: { ...current, assisted: game.assisted }, setAside: [] };
}

import { isDeepStrictEqual } from 'node:util';
import type { Core } from '../core';
import { hasBegun, type Attempt } from './attempt';

const isSamePlay = (one: Attempt, other: Attempt) =>
  one.id === other.id &&
  one.assisted === other.assisted &&
  one.play.cursor === other.play.cursor &&
  isDeepStrictEqual(one.play.spellTurns(), other.play.spellTurns());

/** Brings the table up to date when the storage has merged in files that it could not read before. */
export function followArrivingGames({ storage, saves, library, table, host }: Core): void {
  const opening = table.attempt;
  storage.onArrival((names) => {
    // Read first, since any change to the table is noted in the library.
    const { onTable } = library.shelves;
    // A deal that only stood in for the player's own game gives way to it.
    const isStandIn = table.attempt === opening && !hasBegun(opening);

    const merged = saves.isAmong(names, table.slot.name) && saves.load(table.slot.name);
    if (merged) {
      const current = isSamePlay(merged.current, table.attempt) ? table.attempt : merged.current;
      table.store({ ...merged, current });
    }
    const left =
      isStandIn && onTable !== null && onTable !== table.slot.name && saves.load(onTable);
    if (left) host.emit('table', table.lay(left, 'resume'));
    library.follow(table.slot);
  });
}

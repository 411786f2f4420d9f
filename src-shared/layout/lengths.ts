// How much room to plan for a pile. Rare, longer piles close up instead (see spread.ts).
import { dealtLength, type Length, type PileMarks } from '../rules/table-plan';
import type { Tableau } from '../rules/vocabulary';
import { pile, type Block, type PileStyle } from './blocks';
import { CARD_HEIGHT } from './geometry';
import type { PlannedTable } from './plan';

/** What each covered card shows, in card widths, once a pile is as long as planned. */
const PLANNED_STEP = { down: 0.05, up: 0.21 };
/** A pile that cannot grow is planned at its ease. */
const EASY_STEP = { down: 0.1, up: 0.29 };
const SUIT_LENGTH = 13;

/** The longest that a tableau pile gets in ordinary play. */
export function plannedLength(
  { ruleset, tableauIsFed: fed, columnLength }: PlannedTable,
  tableau: Tableau,
): Length {
  if (columnLength) return columnLength;
  const { down, up } = dealtLength(tableau.piles);
  if (tableau.limit) return { down, up: tableau.limit, grows: false };
  if (!tableau.build && !fed) return { down, up, grows: false };

  const fairShare = (ruleset.rules.decks * 52) / tableau.piles.length;
  const built =
    tableau.build?.ranks === 'any' || !tableau.build
      ? fairShare * 0.75
      : tableau.groups === 'single'
        ? up + Math.min(6, fairShare)
        : Math.max(up + 6, Math.min(SUIT_LENGTH, fairShare * 2));
  const heaped = tableau.groups === 'loose' || (fed && tableau.build) ? 4 : 0;
  return { down, up: Math.min(built, up + SUIT_LENGTH) + heaped, grows: true };
}

/** How far a spread pile reaches beyond its first card. */
export function reach({ down, up, grows }: Length): number {
  const step = grows || up > 8 ? PLANNED_STEP : EASY_STEP;
  return down * step.down + Math.max(0, up - 1) * step.up;
}

export function column(name: string, length: Length, marks: PileMarks = {}): Block {
  if (reach(length) === 0) return pile({ name, spread: 'squared', ...marks });
  const slack = length.grows ? 10 : reach(length) / 2;
  return pile({ name, spread: 'down', ...marks }, { height: CARD_HEIGHT + reach(length), slack });
}

export const sideways = (style: PileStyle, length: Length): Block =>
  pile(style, { columns: 1 + reach(length) });

/** A pile as its mechanism says that it lies. `upright` is at the side of the table. */
export function pileBlock({ ruleset, looks }: PlannedTable, index: number, upright = false): Block {
  const name = ruleset.piles.names[index];
  const { spread, length, room, ...marks } = looks[index];
  if (spread === 'deals' && upright) {
    return pile({ name, spread, ...marks }, { height: CARD_HEIGHT + (room?.columns ?? 1) - 1 });
  }
  if (!length)
    return pile({ name, spread: spread === 'either' ? 'squared' : spread, ...marks }, room);
  if (reach(length) === 0 || spread === 'down' || (spread === 'either' && upright)) {
    return column(name, length, marks);
  }
  return sideways({ name, spread: 'right', ...marks }, length);
}

// Which of a board's cards go to which column, where its lines do not simply say.
import { overlappingPlaces } from '../rules/mechanisms/pyramids';
import type { Ruleset } from '../rules/ruleset';
import type { Rules } from '../rules/vocabulary';
import type { Board, WrittenCard, WrittenPile } from './board';

export const dealtSizes = ({ tableau }: Rules): number[] =>
  tableau?.piles.map(({ length }) => length) ?? [];

/** Whether for this game the board is just the pack in order, however it is broken into lines. */
export const isPackInOrder = ({ decks, tableau, stock }: Rules, { form }: Board): boolean =>
  form === 'digits' ||
  (form === 'plain' &&
    decks === 1 &&
    (stock?.to === 'waste' || overlappingPlaces(tableau?.shape) !== undefined));

/** Deals such a pack as the program that wrote it would. */
export function dealPack(ruleset: Ruleset, board: Board): Board {
  const { rules, piles, covers } = ruleset;
  const cards = board.columns.flatMap((column) => column.cards);
  const sizes = dealtSizes(rules);
  const byRows = board.form === 'digits' || covers !== undefined;
  const columns = sizes.map((size): WrittenCard[] => (byRows ? [] : cards.splice(0, size)));
  for (let row = 0; byRows && row < Math.max(...sizes); row++) {
    sizes.forEach((size, pile) => row < size && columns[pile].push(...cards.splice(0, 1)));
  }
  const startsHole = piles.foundations.length === 1 && rules.foundations?.[0].dealt;
  return {
    form: board.form,
    columns: columns.map((column) => ({ cards: column, line: column[0]?.line ?? 1 })),
    ...(startsHole && { home: cards.splice(0, 1) }),
    stock: byRows ? cards : cards.toReversed(),
  };
}

/** The board's columns, without the blank lines that stand for none. */
export function columnsOf(rules: Rules, board: Board): WrittenPile[] {
  const sizes = dealtSizes(rules);
  const written = board.columns.filter(({ isBlank }) => !isBlank);
  if (board.form === 'plain' && isInRows(written, sizes)) {
    return sizes.map((size, pile) => ({
      cards: written.slice(0, size).map(({ cards }) => cards[pile]),
      line: written[0].line,
    }));
  }
  // A board that has a sign for an empty column has no need of blank lines.
  if (written.some(({ cards }) => cards.length === 0)) return written;
  const isWritten = ({ isBlank }: WrittenPile) => !isBlank;
  const end = board.columns.findLastIndex(isWritten) + 1;
  const choices = [0, board.columns.findIndex(isWritten)].map((at) => board.columns.slice(at, end));
  return choices.find(({ length }) => length <= sizes.length) ?? written;
}

/** People copy a deal from the screen as it lies there, a row to a line. */
function isInRows(lines: readonly WrittenPile[], sizes: readonly number[]): boolean {
  const inRow = (row: number) => sizes.filter((size) => size > row).length;
  return (
    lines.length !== sizes.length &&
    lines.length === sizes[0] &&
    sizes.every((size, pile) => size <= (sizes[pile - 1] ?? size)) &&
    lines.every(({ cards }, row) => cards.length === inRow(row))
  );
}

/** How many cards the columns have more or fewer than they are dealt. */
export function cardsOffTheDeal(rules: Rules, columns: readonly WrittenPile[]): number {
  const sizes = dealtSizes(rules);
  let count = 0;
  for (let pile = 0; pile < Math.max(sizes.length, columns.length); pile++) {
    count += Math.abs((sizes[pile] ?? 0) - (columns[pile]?.cards.length ?? 0));
  }
  return count;
}

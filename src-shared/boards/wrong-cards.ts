import type { Face } from '../cards/card';
import { faceName } from '../cards/names';
import { message, type Message } from '../messages/message';
import type { Ruleset } from '../rules/ruleset';
import type { WrittenCard, WrittenPile } from './board';
import { cardsOffTheDeal } from './columns';
import { cardsLacking } from './played-cards';

const MOST_NAMED = 4;

/** Names the cards that are there too often, with their lines, and those that are missing. */
export function wrongCards(
  ruleset: Ruleset,
  cards: readonly WrittenCard[],
  columns: readonly WrittenPile[],
): Message | undefined {
  const { copies, pack, patterns } = ruleset;
  if (cards.length >= 2 * pack.length) {
    return message('board-too-many-cards', { count: cards.length, due: pack.length });
  }
  const faces = cards.map(({ face }) => face);
  const copiesOf = (face: Face) => cards.filter((card) => card.face === face);
  const extra = [...new Set(faces)].filter((face) => copiesOf(face).length > copies[face]);
  const faults = extra.slice(0, MOST_NAMED).map((face) => {
    const lines = [...new Set(copiesOf(face).map(({ line }) => line))].sort((a, b) => a - b);
    const where = { card: faceName(face), lines: lines.map(String) };
    return copies[face] === 0
      ? message('board-card-not-in-game', where)
      : message('board-card-too-often', { ...where, count: copiesOf(face).length });
  });
  const missing = cardsLacking(ruleset, faces);
  if (missing.length > 0) {
    const named = missing.slice(0, MOST_NAMED).map(faceName);
    const more = missing.length - named.length;
    faults.push(
      more > 0
        ? message('board-many-missing', { cards: named, more })
        : message('board-missing', { cards: named }),
    );
  }
  // Only of an opening deal can it be said where a card is wanted.
  if (
    missing.length > 0 &&
    cardsOffTheDeal(ruleset.rules, columns) === pack.length - cards.length
  ) {
    const short = columns.find((column, pile) => column.cards.length < patterns[pile]?.length);
    if (short) faults.push(message('board-line-short', { line: String(short.line) }));
  }
  return faults.length === 0
    ? undefined
    : faults.reduce((first, second) => message('board-faults', { first, second }));
}

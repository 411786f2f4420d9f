import { rankOf, suitOf, type Face } from '../cards/card';
import { faceName } from '../cards/names';
import { message, type Message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import type { Deal } from '../rules/deal';
import { readDeal, type DealCards } from '../rules/deal-cards';
import { checkHomeCard } from '../rules/mechanisms/foundations';
import { inOwnSuits } from '../rules/mechanisms/pack';
import { spellFaceDown } from '../rules/mid-game';
import { Position } from '../rules/position';
import type { Ruleset } from '../rules/ruleset';
import type { Board, WrittenCard, WrittenPile } from './board';
import { columnsOf, dealPack, isPackInOrder } from './columns';
import { cardsLacking, orderPlayed } from './played-cards';
import { wrongCards } from './wrong-cards';

const facesOf = (cards: readonly WrittenCard[] = []) => cards.map(({ face }) => face);

/** A board as a deal of this game: an opening one if it can be, and else from the middle. */
export function layBoard(ruleset: Ruleset, written: Board): Result<Deal> {
  const isPack = isPackInOrder(ruleset.rules, written);
  const board = isPack ? dealPack(ruleset, written) : written;
  const columns = isPack ? board.columns : columnsOf(ruleset.rules, board);
  const surplus = surplusPart(ruleset, board, columns);
  if (surplus) return fail(surplus);

  const { cells = [], stock = [], waste = [], reserve = [], hole = [] } = board;
  const inPlay = [...columns.map(({ cards }) => cards), ...cells, stock, waste, reserve].flat();
  const home = [...(board.home ?? []), ...underHole(ruleset, board, inPlay), ...hole];
  const cards = [...inPlay, ...home];
  const [faces] = inOwnSuits(ruleset.rules, [facesOf(cards)]);
  const inOwnSuit = (card: WrittenCard) => ({ ...card, face: faces[cards.indexOf(card)] });
  const namesOf = (pile: WrittenCard[]) => facesOf(pile.map(inOwnSuit)).map(faceName);
  const wrong = wrongCards(ruleset, cards.map(inOwnSuit), isPack ? [] : columns);
  if (wrong) return fail(wrong);
  const foundations = sendHome(ruleset, home.map(inOwnSuit));
  if (!foundations.ok) return foundations;

  const isOneReserve = ruleset.piles.reserve.length === 1;
  const opening: DealCards = {
    tableau: columns.map((column) => namesOf(column.cards)),
    stock: namesOf(stock),
    foundations: foundations.value.map((pile) => pile.map(faceName)),
    cells: fitCells(ruleset, cells).map(namesOf),
    reserve: isOneReserve ? [namesOf(reserve)] : namesOf(reserve).map((name) => [name]),
  };
  const patterns = patternsOf(ruleset, columns);
  const isAsDealt =
    !patterns.join().includes('d') || patterns.every((each, at) => each === ruleset.patterns[at]);
  const deal = readDeal(ruleset, opening);
  if (isPack || (deal.ok && isAsDealt)) return deal;
  const faceDown = patterns.map(spellFaceDown);
  return readDeal(ruleset, { ...opening, midGame: true, waste: namesOf(waste), faceDown });
}

/** What the board has and the game has no place for. */
function surplusPart(
  { piles, pack }: Ruleset,
  board: Board,
  columns: readonly WrittenPile[],
): Message | undefined {
  const due = piles.tableau.length;
  if (columns.length > due) {
    return message('board-too-many-columns', { line: String(columns[due].line), due });
  }
  if (board.form === 'plain' && columns.length === 1 && due > 1) {
    if (columns[0].cards.length > pack.length / 2) return message('board-one-line');
  }
  const inCells = board.cells?.flat() ?? [];
  const parts = [
    ['cell', inCells.slice(piles.cells.length)],
    ['stock', piles.stock < 0 && board.stock],
    ['waste', piles.waste < 0 && board.waste],
    ['reserve', piles.reserve.length === 0 && board.reserve],
  ] as const;
  for (const [part, cards] of parts) {
    if (!cards || cards.length === 0) continue;
    const [{ face, line }] = cards;
    return message('board-no-place', { part, card: faceName(face), line: String(line) });
  }
  return undefined;
}

/** A board may list more empty cells than the game has. */
const fitCells = ({ piles }: Ruleset, cells: WrittenCard[][]) =>
  cells.length > piles.cells.length ? cells.filter((cell) => cell.length > 0) : cells;

/** The cards that have been played, where a board shows only the last. */
function underHole(ruleset: Ruleset, board: Board, inPlay: WrittenCard[]): WrittenCard[] {
  const { piles, pack, traits, dealing } = ruleset;
  const [top, ...others] = board.hole ?? [];
  if (!top || others.length > 0 || piles.foundations.length > 1 || !traits.walksByOne) return [];
  const played = cardsLacking(ruleset, facesOf([...inPlay, top]));
  // A card from the stock may have been turned onto any other.
  const hasDrawn = (board.stock?.length ?? 0) < pack.length - dealing.count;
  const isAnyOrder = traits.dealsTo === 'foundation' && hasDrawn;
  const order = isAnyOrder ? played : orderPlayed(ruleset, played, top.face)?.slice(0, -1);
  return (order ?? []).map((face) => ({ face, line: top.line }));
}

/** Plays each card to a foundation that takes it. */
function sendHome(ruleset: Ruleset, cards: readonly WrittenCard[]): Result<Face[][]> {
  const { rules, piles, traits } = ruleset;
  if (piles.foundations.length === 1) return succeed([facesOf(cards)]);
  const built = new Position(ruleset);
  const [{ base, whole } = { base: undefined, whole: false }] = rules.foundations ?? [];
  if ((base === 'dealt' || base === 'chosen') && cards[0]) built.baseRank = rankOf(cards[0].face);
  // A finished suit is written from its ace, and lies from its king.
  const fromKings = (one: WrittenCard, other: WrittenCard) =>
    rankOf(other.face) - rankOf(one.face) || suitOf(one.face) - suitOf(other.face);
  for (const { face, line } of whole && base === 'K' ? cards.toSorted(fromKings) : cards) {
    const takers = traits.hasHomes
      ? piles.foundations.filter((pile) => !checkHomeCard(built, pile, face))
      : [];
    const pile = takers.find((each) => built.height(each) > 0) ?? takers.at(0);
    if (pile === undefined) {
      return fail(message('board-not-home', { card: faceName(face), line: String(line) }));
    }
    built.push(pile, face);
  }
  return succeed(piles.foundations.map((pile) => built.cards(pile)));
}

/** A game that hides no card shows them all, and a top card turns up by itself. */
const patternsOf = ({ traits }: Ruleset, columns: readonly WrittenPile[]) =>
  columns.map(({ cards }) =>
    cards
      .map((card) => (traits.dealsFaceDown && card.isFaceDown && card !== cards.at(-1) ? 'd' : 'u'))
      .join(''),
  );

import { RANKS } from '../cards/card';
import type { Game } from '../games/game';
import type { Registry } from '../games/registry';
import { gameName } from '../games/words';
import { message } from '../messages/message';
import { fail, succeed, type Result } from '../result';
import { packOf } from '../rules/mechanisms/pack';
import { dealsFaceDown, walksByOne } from '../rules/solving/features';
import type { Rules } from '../rules/vocabulary';
import type { Board } from './board';
import type { BroughtDeal } from './brought-deal';
import { cardsOffTheDeal, columnsOf, dealtSizes, isPackInOrder } from './columns';
import { dealOf, dealOfBoard, parseBoard } from './read-board';

// How far a board is from looking like a game's. An opening deal is 0, and 1 or 2 with a slip in it.
const COLUMNS_AS_PACK = 3;
const MID_GAME = 4;

/** A pack in order comes in a few long lines, or a card to a line. */
function mayBeColumns({ columns }: Board): boolean {
  const lengths = columns.map(({ cards }) => cards.length);
  return Math.max(...lengths) > 1 && Math.max(...lengths) < RANKS.length;
}

const isDealtAsKlondike = (rules: Rules) => dealtSizes(rules).join() === '1,2,3,4,5,6,7';

/** By the rules alone, since it would take a second or more to compile every game. */
function distance(rules: Rules, board: Board): number {
  const cellCount = rules.cells?.count ?? 0;
  const { cells = [], stock = [], waste = [], reserve = [], home = [], hole } = board;
  const { length } = [
    board.columns.map(({ cards }) => cards),
    cells,
    stock,
    waste,
    reserve,
    home,
  ].flat(2);
  // A board that shows only the last card played lacks the others.
  const isOtherPack = hole ? !walksByOne(rules) : Math.abs(length - packOf(rules).length) > 2;
  if (isPackInOrder(rules, board)) {
    // Only Klondike's solvers write digits.
    const isOtherGame = board.form === 'digits' && !isDealtAsKlondike(rules);
    return (
      (mayBeColumns(board) ? COLUMNS_AS_PACK : 0) + (isOtherPack || isOtherGame ? MID_GAME : 0)
    );
  }
  const columns = columnsOf(rules, board);
  const isHidden = columns.some(({ cards }) => cards.some(({ isFaceDown }) => isFaceDown));
  const unlike = [
    isOtherPack,
    isOtherPack,
    isHidden && !dealsFaceDown(rules),
    board.cells && cellCount === 0,
    cells.length > 0 && cells.length !== cellCount,
    Boolean(board.stock) !== Boolean(rules.stock),
  ].filter(Boolean).length;
  const off = cardsOffTheDeal(rules, columns);
  if (off + unlike < COLUMNS_AS_PACK) return off + unlike;
  const mayBeAll = [columns, board.columns, board.columns.slice(0, -1)].some(
    (each) => each.length === (rules.tableau?.piles.length ?? 0),
  );
  return MID_GAME + unlike + Number(!mayBeAll) + Number(!board.cells && cellCount > 0);
}

/**
 * A text as a deal of each game that it may be meant for, the likeliest first. If it suits none,
 * says what is wrong with it as the game that it looks most like.
 */
export function fittingGames(games: Registry, text: string, onTable: Game): Result<BroughtDeal[]> {
  const parsed = parseBoard(text);
  if (!parsed.ok) return parsed;
  const board = parsed.value;
  if (board.game !== undefined || board.form === 'line') {
    if (board.game === undefined) return fail(message('board-line-names-no-game'));
    const deal = dealOf(games, board);
    return deal.ok ? succeed([deal.value]) : deal;
  }
  const rankOf = (game: Game) => (game.id === onTable.id ? 0 : game.tier);
  const ranked = games
    .list()
    .map((game) => ({ game, far: distance(game.rules, board) }))
    .sort((one, other) => one.far - other.far || rankOf(one.game) - rankOf(other.game));
  // A game that looks much less like it would only take a slip for a strange position.
  const readings = ranked
    .filter(({ far }) => far <= ranked[0].far + 1)
    .map(({ game }) => dealOfBoard(board, game));
  const fits = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  const [likeliest] = readings;
  if (fits.length > 0 || likeliest.ok) return succeed(fits);
  return fail(message('board-read-as', { game: gameName(ranked[0].game), cause: likeliest.error }));
}

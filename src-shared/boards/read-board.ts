import type { Game } from '../games/game';
import { checkHouseRules, houseRulesSchema } from '../games/house-rules';
import { carriedRules } from '../games/own/own-game';
import { readPositionLine } from '../games/position-line';
import type { Registry } from '../games/registry';
import { message } from '../messages/message';
import { fail, succeed, unwrap, type Result } from '../result';
import { spellDeal } from '../rules/deal-cards';
import { formatMove } from '../rules/notation';
import { compile } from '../rules/ruleset';
import type { Board } from './board';
import { boardLines } from './board-lines';
import type { BroughtDeal } from './brought-deal';
import { readDigitsBoard } from './digits-board';
import { readJsonBoard, type WrittenLine } from './json-board';
import { layBoard } from './lay-board';
import { BOARD_TOO_LARGE, MAX_BOARD_SIZE } from './limits';
import { readTextBoard } from './text-board';

/** Tells a text's form, and reads as much as can be read without knowing the game. */
export function parseBoard(text: string): Result<Board | WrittenLine> {
  if (text.length > MAX_BOARD_SIZE) return fail(BOARD_TOO_LARGE);
  const { lines, game } = boardLines(text);
  const brace = lines.findIndex((line) => /^(\{|\[\s*(\{|$))/.test(line.text));
  const board =
    brace < 0
      ? (readDigitsBoard(lines) ?? readTextBoard(lines))
      : readJsonBoard(lines.slice(brace));
  return board.ok ? succeed({ game, ...board.value }) : board;
}

export function dealOfBoard(board: Board, game: Game): Result<BroughtDeal> {
  const ruleset = compile(game.rules);
  const deal = layBoard(ruleset, board);
  if (!deal.ok) return deal;
  return succeed({
    game: game.id,
    houseRules: {},
    cards: spellDeal(ruleset, deal.value),
    moves: [],
  });
}

function dealOfLine(games: Registry, keys: Record<string, unknown>): Result<BroughtDeal> {
  let line = readPositionLine(keys, games);
  if (!line.ok && !keys.midGame) {
    // It may only have left that unsaid, unless it also leaves unsaid which cards are hidden.
    const midGame = readPositionLine({ ...keys, midGame: true }, games);
    if (midGame.ok && (keys.faceDown || !midGame.value.position.ruleset.traits.dealsFaceDown)) {
      line = midGame;
    }
  }
  if (!line.ok) return line;
  const { game, deal, moves, position } = line.value;
  return succeed({
    game: game.id,
    ...carriedRules(game),
    houseRules: unwrap(checkHouseRules(game, houseRulesSchema.parse(keys.houseRules ?? {}))),
    cards: spellDeal(position.ruleset, deal),
    moves: moves.map((move) => formatMove(position.ruleset.piles, move)),
  });
}

/** As a deal of the game with that id, or else of the one that the board names. */
export function dealOf(
  games: Registry,
  board: Board | WrittenLine,
  id?: string,
): Result<BroughtDeal> {
  const named = id ?? board.game;
  if (named === undefined) return fail(message('board-names-no-game'));
  if (board.form === 'line') return dealOfLine(games, { ...board.keys, game: named });
  const game = games.named(named);
  return game.ok ? dealOfBoard(board, game.value) : game;
}

export function readBoard(games: Registry, text: string, id?: string): Result<BroughtDeal> {
  const board = parseBoard(text);
  return board.ok ? dealOf(games, board.value, id) : board;
}

import { dealRangeOf, hasDeal } from '#shared/games/deal-numbers';
import type { Game } from '#shared/games/game';
import { writeGameFile } from '#shared/games/own/game-file';
import { carriedRules, designOf } from '#shared/games/own/own-game';
import type { Registry } from '#shared/games/registry';
import { scoreAfter } from '#shared/play/score';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { isWon } from '#shared/rules/goal';
import { legalMoves } from '#shared/rules/legal-moves';
import { formatMove } from '#shared/rules/notation';
import { compile } from '#shared/rules/ruleset';
import { answerLines } from './answer-lines';
import { gameOrFile } from './game-files';
import { print, printLine } from './output';

export async function printGames(games: Registry): Promise<void> {
  for (const { id, name, family, aliases } of games.list()) {
    await printLine({ id, name, family, aliases });
  }
}

function readDealNumber({ rules }: Game, text: string): number {
  const deal = Number(text);
  if (/^-?\d+$/.test(text) && hasDeal(rules, deal)) return deal;
  const { most, hasNegatives } = dealRangeOf(rules);
  const range = `from 1 to ${most}${hasNegatives ? ', or -1 or -2' : ''}`;
  throw new Error(`A deal's number is a whole number ${range}, not "${text}".`);
}

export async function printDeals(games: Registry, id: string, numbers: string[]): Promise<void> {
  const game = await gameOrFile(games, id);
  const ruleset = compile(game.rules);
  for (const deal of numbers.map((text) => readDealNumber(game, text))) {
    const cards = spellDeal(ruleset, numberedDeal(ruleset, deal));
    await printLine({
      id: `${game.id}-${deal}`,
      game: game.id,
      deal,
      ...carriedRules(game),
      ...cards,
    });
  }
}

export const printRules = async (games: Registry, id: string): Promise<void> =>
  print(writeGameFile(designOf(await gameOrFile(games, id))));

export const printMoves = (games: Registry, files: string[]): Promise<void> =>
  answerLines(games, files, ({ position, deal, moves }) => ({
    moves: legalMoves(position).map((move) => formatMove(position.ruleset.piles, move)),
    won: isWon(position),
    score: scoreAfter(position.ruleset, deal, moves),
  }));

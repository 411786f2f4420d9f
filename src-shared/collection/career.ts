import { isBrought } from '../games/deal-numbers';
import type { Game } from '../games/game';
import type { Registry } from '../games/registry';
import type { GameRecord } from '../records/game-record';
import { isCleanWin, maySetBests } from '../records/standing';
import { isHouseVariant } from '../records/variant';

/** Why a game that has been won does not count as won. */
export type LesserWin = 'helped' | 'house';

export interface GameCareer {
  game: Game;
  played: number;
  /** The player's own wins, under the game's own rules. */
  wins: GameRecord[];
  firstCleanWin?: GameRecord;
  lesserWin?: LesserWin;
  /** The deals that have been given up. */
  lost: Set<number>;
}

/** What the collection needs of the records. Every list is in the order in which it happened. */
export interface Career {
  games: Map<string, GameCareer>;
  /** The games won, by their first wins. */
  gamesWon: GameCareer[];
  /** The player's own wins, under any rules. So are those below. */
  wins: GameRecord[];
  cleanWins: GameRecord[];
  /** Of deals that had been given up. */
  comebacks: GameRecord[];
  streak: number;
  /** The wins that made the longest streak one, two, three and so on. */
  streakWins: GameRecord[];
}

export const emptyCareer = (): Career => ({
  games: new Map(),
  gamesWon: [],
  wins: [],
  cleanWins: [],
  comebacks: [],
  streak: 0,
  streakWins: [],
});

/** Undefined for a game that only a newer version has. */
function gameCareer(career: Career, games: Registry, variant: string): GameCareer | undefined {
  const id = isHouseVariant(variant) ? variant.split('.')[0] : variant;
  const known = career.games.get(id);
  const game = known ? undefined : games.find(id);
  if (game) career.games.set(id, { game, played: 0, wins: [], lost: new Set() });
  return known ?? career.games.get(id);
}

/** Records must come in the order in which they ended. */
export function addToCareer(career: Career, games: Registry, record: GameRecord): void {
  if (isBrought(record)) return;
  const ofGame = gameCareer(career, games, record.variant);
  if (!ofGame) return;
  ofGame.played++;
  if (!record.won) {
    career.streak = 0;
    ofGame.lost.add(record.deal);
  } else if (maySetBests(record)) {
    addOwnWin(career, ofGame, record);
  } else {
    ofGame.lesserWin ??= 'helped';
  }
}

function addOwnWin(career: Career, ofGame: GameCareer, win: GameRecord): void {
  career.wins.push(win);
  if (++career.streak > career.streakWins.length) career.streakWins.push(win);
  if (isCleanWin(win)) career.cleanWins.push(win);
  if (ofGame.lost.delete(win.deal)) career.comebacks.push(win);
  // House rules can make any game easy.
  if (isHouseVariant(win.variant)) return void (ofGame.lesserWin = 'house');
  // So can rules of the player's own, so their game is marked as won but counts for no variety.
  if (ofGame.wins.push(win) === 1 && !ofGame.game.own) career.gamesWon.push(ofGame);
  if (isCleanWin(win)) ofGame.firstCleanWin ??= win;
}

// No goal is "all" of anything that grows, or a new game would take an award away.
import { FAMILIES, type Game } from '../games/game';
import type { GameRecord } from '../records/game-record';
import { winRange, winShareOf } from '../survey/win-share';
import type { Career, GameCareer } from './career';
import { TOURS } from './tours';
import { firstOfEach, furthest, inOrder, track, type Track } from './track';

type GameAward = (career: Career) => Track;

// The awards' own words name these three.
const QUICK_MS = 3 * 60_000;
const FEW_MOVES = 90;
const LONG_ODDS = 1 / 4;

const firstWins = (games: readonly GameCareer[]) => games.map(({ wins }) => wins[0]);
const winsAt = ({ games }: Career, id: string) => games.get(id)?.wins ?? [];

const gamesWon = ({ gamesWon: all }: Career, fits: (game: Game) => boolean = () => true) =>
  firstWins(all.filter(({ game }) => fits(game)));

/** One deal that has been learnt by heart is not enough. */
const deals =
  (id: string, goal: number): GameAward =>
  (career) =>
    track(
      goal,
      firstOfEach(winsAt(career, id), ({ deal }) => deal, goal),
    );

const feat =
  (id: string, fits: (win: GameRecord) => boolean): GameAward =>
  (career) =>
    track(1, winsAt(career, id).filter(fits));

function hasLongOdds({ id }: Game): boolean {
  const share = winShareOf(id);
  return share !== undefined && winRange(share).high < LONG_ODDS;
}

function families(career: Career, goal: number): Track {
  const firsts = firstOfEach(
    career.gamesWon.filter(({ game }) => game.family !== 'Other'),
    ({ game }) => game.family,
    goal,
  );
  return track(goal, firstWins(firsts));
}

function oneFamily(career: Career, goal: number): Track {
  const tracks = FAMILIES.filter((family) => family !== 'Other').map((family) =>
    track(
      goal,
      gamesWon(career, (game) => game.family === family),
    ),
  );
  return furthest(tracks, tracks[0]);
}

function anyTour(career: Career): Track {
  const tracks = TOURS.map(({ games }) =>
    track(games.length, inOrder(games.flatMap((id) => winsAt(career, id).slice(0, 1)))),
  );
  return furthest(tracks, tracks[0]);
}

const cleanGames = (career: Career) =>
  inOrder(career.gamesWon.flatMap(({ firstCleanWin }) => firstCleanWin ?? []));

/** The awards that come from the records, by group. */
export const GAME_AWARDS = {
  wins: {
    'first-win': ({ wins }) => track(1, wins),
    'full-deck': ({ wins }) => track(52, wins),
    'house-of-cards': ({ wins }) => track(500, wins),
    'hat-trick': ({ streakWins }) => track(3, streakWins),
    'hot-streak': ({ streakWins }) => track(10, streakWins),
    'second-wind': ({ comebacks }) => track(1, comebacks),
  },
  variety: {
    handful: (career) => track(5, gamesWon(career)),
    explorer: (career) => track(25, gamesWon(career)),
    globetrotter: (career) => track(100, gamesWon(career)),
    'day-tripper': anyTour,
    'full-house': (career) => oneFamily(career, 10),
    'family-tree': (career) => families(career, 12),
  },
  classics: {
    prospector: deals('klondike-draw-3', 10),
    locksmith: deals('freecell', 25),
    mountaineer: deals('tripeaks', 10),
    pharaoh: deals('pyramid', 3),
    'eight-legs': deals('spider', 1),
    'open-sesame': deals('forty-thieves', 1),
  },
  skill: {
    'light-touch': ({ cleanWins }) => track(1, cleanWins),
    flawless: (career) => track(10, cleanGames(career)),
    lightning: feat('klondike', ({ elapsedMs }) => elapsedMs < QUICK_MS),
    'short-cut': feat('freecell', ({ moveCount }) => moveCount <= FEW_MOVES),
    'deep-water': (career) =>
      track(
        1,
        gamesWon(career, ({ rules }) => rules.decks >= 3),
      ),
    'long-odds': (career) => track(1, gamesWon(career, hasLongOdds)),
  },
} satisfies Record<string, Record<string, GameAward>>;

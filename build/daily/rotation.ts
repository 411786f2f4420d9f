import { seededRandom, shuffled } from '#shared/cards/shuffle';
import { levelOf, type Level } from '#shared/daily/levels';

/** Each level's games. One that is named twice comes round twice as often. */
const GAMES_BY_LEVEL: Record<Level, string> = {
  gentle:
    'klondike klondike smokey tripeaks pyramid freecell eight-off whitehorse easthaven spider-1-suit',
  moderate:
    'klondike klondike-draw-3 smokey freecell spider-1-suit tripeaks pyramid golf yukon canfield penguin easthaven',
  tough: 'klondike-draw-3 smokey freecell yukon golf seahaven-towers bakers-dozen penguin canfield',
};

/** A game rests for this many days after its turn. */
export const REST_DAYS = 4;

/** A game for each date, drawn from a bag to each level that is refilled when it runs out. */
export function rotation(dates: readonly string[]): string[] {
  const random = seededRandom(2026);
  const bags: Record<Level, string[]> = { gentle: [], moderate: [], tough: [] };
  const games: string[] = [];
  for (const [day, date] of dates.entries()) {
    // The last days are followed by the first, when the schedule goes round again.
    const comingRound = games.slice(0, Math.max(0, day + REST_DAYS + 1 - dates.length));
    const resting = [...games.slice(-REST_DAYS), ...comingRound];
    const isFree = (game: string) => !resting.includes(game);
    const level = levelOf(date);
    const bag = bags[level];
    if (!bag.some(isFree)) bag.push(...shuffled(GAMES_BY_LEVEL[level].split(' '), random));
    games.push(...bag.splice(bag.findIndex(isFree), 1));
  }
  return games;
}

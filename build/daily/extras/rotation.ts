import { seededRandom, shuffled } from '#shared/cards/shuffle';
import { TIERS, type Goal, type Tier } from '#shared/daily/goals';

/** A game, and the kind of goal that is set in it. */
export interface Recipe {
  game: string;
  kind: Goal['kind'];
}

const GAMES_BY_KIND: Record<Tier, Partial<Record<Goal['kind'], string>>> = {
  quick: {
    cards: 'klondike yukon canfield easthaven freecell',
    free: 'freecell eight-off seahaven-towers pyramid golf',
    score: 'tripeaks pyramid',
    run: 'tripeaks golf',
    moves: 'eight-off yukon westcliff',
    passes: 'klondike canfield',
  },
  hard: {
    cards: 'klondike-draw-3 yukon penguin forty-thieves seahaven-towers easthaven freecell',
    // In TriPeaks, careless play scores as well as the fair player does.
    score: 'pyramid',
    moves: 'freecell eight-off yukon whitehead whitehorse',
  },
};

export const recipesOf = (tier: Tier): Recipe[] =>
  Object.entries(GAMES_BY_KIND[tier]).flatMap(([kind, games]) =>
    games.split(' ').map((game) => ({ game, kind: kind as Goal['kind'] })),
  );

/** Another way of drawing does not make another game. */
export const baseGame = (id: string): string => id.replace(/-draw-\d$/, '');

/**
 * Two recipes for each day, drawn from a bag to each tier. The day's three games differ, so do its
 * two kinds of goal, and neither game was yesterday's quick or hard one.
 */
export function extrasRotation(mainGames: readonly string[]): Record<Tier, Recipe>[] {
  const random = seededRandom(2036);
  const bags: Record<Tier, Recipe[]> = { quick: [], hard: [] };
  let yesterday: Recipe[] = [];
  return mainGames.map((main) => {
    const today: Recipe[] = [];
    const isFree = ({ game, kind }: Recipe) =>
      baseGame(game) !== baseGame(main) &&
      [...yesterday, ...today].every((other) => baseGame(other.game) !== baseGame(game)) &&
      today.every((other) => other.kind !== kind);
    for (const tier of TIERS) {
      const bag = bags[tier];
      if (!bag.some(isFree)) bag.push(...shuffled(recipesOf(tier), random));
      today.push(...bag.splice(bag.findIndex(isFree), 1));
    }
    yesterday = today;
    return { quick: today[0], hard: today[1] };
  });
}

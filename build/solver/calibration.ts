import { wilsonRange } from '#shared/survey/good-play';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A share of `count` trials, with its 95% interval. */
export function shareText(share: number, count: number): string {
  const { low, high } = wilsonRange(share * count, count);
  return `${percent(share)} (${percent(low)} to ${percent(high)})`;
}

/** A position as it was rated, and how its game then ended. */
export interface Forecast {
  /** Names the game. Its positions share one ending, and so count as one towards an interval. */
  game: string;
  chance: number;
  won: boolean;
}

const BANDS = [0.2, 0.5, 0.8];
const NEAR = 0.1;

/** Prints how many of the positions that were rated near each of three chances were then won. */
export function printCalibration(forecasts: Forecast[]): void {
  for (const band of BANDS) {
    const near = forecasts.filter(({ chance }) => Math.abs(chance - band) <= NEAR);
    const games = new Set(near.map(({ game }) => game)).size;
    const rated = near.reduce((sum, { chance }) => sum + chance, 0) / near.length;
    const won = near.filter((forecast) => forecast.won).length / near.length;
    const found = `rated ${percent(rated)}, won ${shareText(won, games)}`;
    const from = `${near.length} positions of ${games} games`;
    console.log(
      `Rated near ${percent(band)}: ${near.length > 0 ? `${found}, in ${from}` : 'none'}`,
    );
  }
}

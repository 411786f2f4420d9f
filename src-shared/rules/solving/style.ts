import type { Rules } from '../vocabulary';

/** Games of one style are won by the same kind of thinking. A mechanism may name its own. */
export function styleOf(rules: Rules): string {
  const { tableau, foundations = [], stock, reserve, cells, redeal } = rules;
  if (foundations[0]?.ranks === 'either') return stock ? 'walk-with-stock' : 'walk';
  if (!tableau?.build) return 'no-building';
  if (tableau.onlyFromWaste) return foundations.some((set) => set.step) ? 'steps' : 'placing';
  const inSuit = tableau.build.suits === 'suit' ? '-in-suit' : '';
  const makesRuns = foundations.length === 0 || foundations[0].whole;
  if (tableau.groups === 'loose') return makesRuns ? 'loose-runs' : `loose${inSuit}`;
  if (makesRuns) return stock ? 'dealt-runs' : 'open-runs';
  if (stock?.to === 'tableau' || stock?.to === 'reserve') return 'dealt';
  if (stock && reserve) return 'drawn-with-reserve';
  if (stock?.passes === 'unlimited') return stock.draw === 1 ? 'cycling-by-one' : 'cycling';
  const movesRuns = tableau.groups !== 'single' && tableau.groups !== 'by-space';
  if (stock) return movesRuns ? 'drawn-runs' : `drawn${inSuit}`;
  if (tableau.build.ranks === 'either') return 'two-way';
  if (redeal || (inSuit && !cells)) return 'fans';
  // A foundation that goes round twice makes a face's wait jump from nothing to a whole lap.
  if (Number(foundations[0].size) > 13) return 'laps';
  return cells ? `cells${inSuit}` : 'open';
}

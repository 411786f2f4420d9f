export const CLOCK = { cost: 2, seconds: 10, bonus: 700_000, bonusAfter: 30 };

/** What the clock does to a standard score. It is charged on the whole, so undo wins none of it back. */
export function clockPoints(score: number, elapsedMs: number, won: boolean) {
  const seconds = Math.floor(elapsedMs / 1000);
  return {
    penalty: Math.min(score, Math.floor(seconds / CLOCK.seconds) * CLOCK.cost),
    bonus: won && seconds > CLOCK.bonusAfter ? Math.floor(CLOCK.bonus / seconds) : 0,
  };
}

/** A standard score with the clock's penalty and bonus. */
export function timedScore(score: number, elapsedMs: number, won: boolean): number {
  const { penalty, bonus } = clockPoints(score, elapsedMs, won);
  return score - penalty + bonus;
}

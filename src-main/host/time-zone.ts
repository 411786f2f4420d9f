/** Asking the system is too slow to do at every reading of the clock. */
const RECHECK_MS = 1000;

let checkedAt = performance.now();

/**
 * Node keeps the time zone that it started in, so a traveller's day would turn at the wrong hour.
 * It asks the system again whenever TZ is deleted, even if TZ was never set.
 */
export function followTimeZone(): void {
  if (process.env.TZ !== undefined || performance.now() - checkedAt < RECHECK_MS) return;
  checkedAt = performance.now();
  delete process.env.TZ;
}

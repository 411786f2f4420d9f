import { backupCalls } from '../backup/backup';
import type { Core } from '../core';
import { DailyService } from '../daily/daily';
import { recordResults } from './recorder';
import { statisticsCalls } from './statistics';

/**
 * Files are read once the start is over, one at a time so that no move waits for them. Statistics
 * then open at once, and a data folder that vanishes can be written again.
 */
const READ_AHEAD_MS = { first: 1000, next: 5 };

function* readAhead({ results, saves, assistedDeals }: Core, daily: DailyService) {
  yield* results.readAhead();
  yield [daily.progress, assistedDeals.list()];
  for (const name of saves.names()) yield saves.load(name);
}

/** Results and their statistics, the daily challenge, and backups. */
export function openRecords(core: Core) {
  recordResults(core);
  const daily = new DailyService(core);
  const files = readAhead(core, daily);
  let reader = setTimeout(function readOn() {
    if (!files.next().done) reader = setTimeout(readOn, READ_AHEAD_MS.next).unref();
  }, READ_AHEAD_MS.first).unref();
  return {
    daily,
    handlers: {
      ...statisticsCalls(core),
      ...daily.calls(),
      ...backupCalls(core, daily),
    },
    close() {
      clearTimeout(reader);
      daily.close();
    },
  };
}

import { backupCalls } from '../backup/backup';
import type { Core } from '../core';
import { DailyService } from '../daily/daily';
import { recordResults } from './recorder';
import { statisticsCalls } from './statistics';

/** Results are read once the start is over, a month at a time so that no move waits for them. */
const READ_AHEAD_MS = { first: 1000, next: 5 };

/** Results and their statistics, the daily challenge, and backups. */
export function openRecords(core: Core) {
  const { results } = core;
  recordResults(core);
  const daily = new DailyService(core);
  let reader = setTimeout(function readOn() {
    if (results.readAhead()) reader = setTimeout(readOn, READ_AHEAD_MS.next).unref();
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

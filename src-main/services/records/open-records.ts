import { backupCalls } from '../backup/backup';
import type { Core } from '../core';
import { DailyService } from '../daily/daily';
import { collectionCalls, runningCareer } from './collection';
import { lessonHandlers } from './lessons';
import { ReadAhead } from './read-ahead';
import { recordResults } from './recorder';
import { runningTallies, statisticsCalls } from './statistics';

/** After a call, the results are left alone for this long, so that no step falls within a move. */
const QUIET_MS = 50;
const START_IS_OVER_MS = 1000;
const FILE_GAP_MS = 5;

/** Read once the start is over, so that a data folder that vanishes can be written again. */
function* everyFile(
  { results, reviews, saves, assistedDeals, pictures }: Core,
  daily: DailyService,
) {
  yield* results.readMonths();
  yield [daily.progress, assistedDeals.takeInRecords()];
  yield* results.readLatestReplays();
  yield pictures.urls();
  yield* reviews.readMonths();
  for (const name of saves.names()) yield saves.load(name);
}

/** Results, their statistics and the collection, the daily challenge, and backups. */
export function openRecords(core: Core) {
  recordResults(core);
  const daily = new DailyService(core);
  const tallies = runningTallies(core);
  const career = runningCareer(core);

  // Done while the page loads and draws its first table, so that statistics open at once.
  function* everyTotal() {
    yield* core.results.readMonths();
    yield* tallies.countAhead();
    yield* career.countAhead();
  }
  const totals = new ReadAhead(everyTotal());
  const files = new ReadAhead(everyFile(core, daily), FILE_GAP_MS);
  files.waitFor(START_IS_OVER_MS);

  return {
    daily,
    handlers: {
      ...statisticsCalls(core, tallies),
      ...collectionCalls(core, career, daily),
      ...lessonHandlers(core, career),
      ...daily.calls(),
      ...backupCalls(core, daily),
    },
    onCall: () => totals.waitFor(QUIET_MS),
    close() {
      totals.close();
      files.close();
      daily.close();
    },
  };
}

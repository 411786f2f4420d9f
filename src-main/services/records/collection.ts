import type { Handlers } from '#shared/bridge/contract';
import { addToCareer, emptyCareer, type Career } from '#shared/collection/career';
import { collectionOf } from '#shared/collection/collection';
import { succeed } from '#shared/result';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import { RunningTotal } from './running-total';

export const runningCareer = ({ results, host }: Core) =>
  new RunningTotal(results, host.games, emptyCareer, (career, record) =>
    addToCareer(career, host.games, record),
  );

export const collectionCalls = (
  { table }: Core,
  career: RunningTotal<Career>,
  calendar: DailyService,
): Handlers<'collection'> => ({
  collection() {
    const { id, daily, clock } = table.attempt;
    return succeed(
      collectionOf(career.get(), calendar.progress, { id, daily, elapsedMs: clock.read() }),
    );
  },
});

import { isDeepStrictEqual } from 'node:util';
import type { Assistance, assistCalls } from '#shared/bridge/assist';
import type { Handlers } from '#shared/bridge/contract';
import { succeed } from '#shared/result';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import { RulesSurveys } from '../own-games/survey';
import { SolverThread } from '../solver/solver-thread';
import { Analyst } from './analyst';
import { markAssisted } from './assisted';
import { DealFinder } from './deal-finder';
import { Hinting } from './hinting';
import { OutlookWatch } from './outlook-watch';
import { Questions, refuseSolver } from './questions';
import { WinnableDeals } from './winnable-deals';

/** All that the solver does for the player. It does nothing until a page has asked after it. */
export function openAssist(core: Core, daily: DailyService) {
  const { host, table, settings } = core;
  const solver = new SolverThread((options) => host.startWorker(options));
  const analyst = new Analyst(solver);
  const mark = () => markAssisted(core, daily);
  const questions = new Questions(core, new Hinting(core, solver), analyst, mark);
  const watch = new OutlookWatch(core, analyst, mark, publish);
  const deals = new WinnableDeals(core, new DealFinder(solver), analyst, publish);
  const surveys = new RulesSurveys(solver, core.ownGames);
  let published: Assistance | undefined;
  let catchingUp: NodeJS.Immediate | undefined;

  function assistance(): Assistance {
    return { attempt: table.attempt.id, outlook: watch.outlook, proof: deals.proof };
  }

  function publish(): void {
    const before = published;
    published = assistance();
    const isSilent = [before, published].every((each) => !each?.outlook && !each?.proof);
    if (!isSilent && !isDeepStrictEqual(before, published)) host.emit('assistance', published);
  }

  /** Put off until the call that made the change has been answered, so that no move waits. */
  function catchUpSoon(): void {
    if (!published) return;
    catchingUp ??= setImmediate(() => {
      catchingUp = undefined;
      deals.follow();
      if (watch.outlook === null) watch.start();
      publish();
    });
  }

  table.listen((_, cause) => {
    if (cause === 'status') return;
    watch.stop();
    catchUpSoon();
  });
  settings.listen(({ showOutlook }, before) => {
    if (before.showOutlook && !showOutlook) watch.withdrawConsent();
    catchUpSoon();
  });

  const handlers: Handlers<keyof typeof assistCalls | 'surveyRules'> = {
    ...questions.calls(),
    surveyRules: ({ rules }) => surveys.advance(rules),
    isDealReady: () => {
      const { game } = table.attempt;
      return succeed(
        core.reserves.has(game, core.dealer.ownHouseRules(game), settings.current.deals),
      );
    },
    allowOutlook: () => {
      const refusal = refuseSolver(table);
      if (refusal) return refusal;
      watch.allow();
      catchUpSoon();
      return succeed(null);
    },
    assistance: () => {
      published = assistance();
      catchUpSoon();
      return succeed(published);
    },
  };
  return {
    solver,
    handlers,
    async close(): Promise<void> {
      published = undefined;
      clearImmediate(catchingUp);
      questions.drop();
      watch.stop();
      deals.stop();
      await solver.close();
    },
  };
}

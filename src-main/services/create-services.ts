import { succeed } from '#shared/result';
import { openAssist } from './assist/assist';
import { markAssisted } from './assist/assisted';
import { openCore } from './core';
import { dispatcher } from './dispatch';
import { ownGameCalls } from './own-games/calls';
import { pageCalls } from './page-calls';
import { openRecords } from './records/open-records';
import { reviewCalls } from './review/review-calls';
import type { Host, Services } from './services';
import { followArrivingGames } from './table/arriving-games';
import { boardCalls } from './table/board-calls';
import { dealCalls, launch } from './table/deal-calls';
import { moveCalls } from './table/move-calls';
import { setAsideCalls } from './table/set-aside';

export function createServices(host: Host): Services {
  const core = openCore(host);
  const records = openRecords(core);
  const assist = openAssist(core, records.daily);
  const handlers = {
    ...pageCalls(core, () => assist.handlers.allowOutlook()),
    ...moveCalls(core),
    ...dealCalls(core),
    ...boardCalls(core, () => markAssisted(core, records.daily)),
    ...setAsideCalls(core),
    ...core.library.calls(),
    ...core.pictures.calls(),
    ...ownGameCalls(core),
    ...records.handlers,
    ...assist.handlers,
    ...reviewCalls(core, records.daily, assist.solver),
  };
  const answer = dispatcher(handlers, host.words);
  const handle: typeof answer = (name, argument) => {
    records.onCall();
    return answer(name, argument);
  };
  const saved = () => core.storage.saved();
  followArrivingGames(core);
  return {
    handle,
    saved,
    dispatch: (name, argument) => handle(name, argument).finally(saved),
    launch(request) {
      records.onCall();
      const update = launch(core, request);
      if (!update.ok) return update;
      if (update.value) host.emit('table', update.value);
      return succeed(undefined);
    },
    settings: () => core.settings.current,
    async close() {
      records.close();
      const solverStopped = assist.close();
      core.table.close();
      await Promise.all([core.storage.close(), solverStopped]);
    },
  };
}

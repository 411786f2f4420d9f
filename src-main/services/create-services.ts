import { succeed } from '#shared/result';
import { openAssist } from './assist/assist';
import { openCore } from './core';
import { dispatcher } from './dispatch';
import { openRecords } from './records/open-records';
import type { Host, Services } from './services';

export function createServices(host: Host): Services {
  const { core, handlers } = openCore(host);
  const records = openRecords(core);
  const assist = openAssist(core);
  return {
    dispatch: dispatcher({ ...handlers, ...records.handlers, ...assist.handlers }, host.words),
    launch(request) {
      const update = core.dealer.launch(request);
      if (!update.ok) return update;
      if (update.value) host.emit('table', update.value);
      return succeed(undefined);
    },
    settings: () => core.settings.current,
    async close() {
      records.close();
      const solverStopped = assist.close();
      core.table.close();
      core.storage.close();
      await solverStopped;
    },
  };
}

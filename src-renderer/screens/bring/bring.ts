import type { BroughtDeal } from '#shared/boards/brought-deal';
import type { TableUpdate } from '#shared/bridge/table';
import type { Reply } from '#shared/result';
import { bridge } from '../../bridge/client';
import { returnToTable } from '../../state/screens';
import { act, table } from '../../state/table';

export function goToTable(call: Promise<Reply<TableUpdate>>): void {
  returnToTable();
  void act(call).then(() => table.peek()?.focus());
}

export const bringDeal = (deal: BroughtDeal): void => goToTable(bridge.call('bringDeal', deal));

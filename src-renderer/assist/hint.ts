import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { say } from '../state/remark';
import { announce, table, view } from '../state/table';
import { ask, report } from './asking';
import { moveWords } from './move-words';
import { deadEnd } from './standing-reports';
import { advice } from './state';

/** Having no hint does not prove that there is no way on, so only a proven dead end is called one. */
function reportNoHint(): void {
  const { status, moves } = view.value;
  const isDrawing = moves.some(({ kind }) => kind === 'stock');
  if (status === 'stuck') {
    const stock = isDrawing && { detail: message('advice-dead-end-stock') };
    return report({ ...deadEnd(), ...stock });
  }
  report({
    ...deadEnd(),
    text: message('advice-no-hint'),
    detail: message('advice-no-hint-detail'),
  });
}

export async function giveHint(): Promise<void> {
  advice.value = null;
  const hint = await ask(bridge.call('hint'), message('advice-hint-waiting'));
  if (!hint) return;
  if (hint.kind === 'none') return reportNoHint();
  advice.value = null;
  announce(message('advice-hint-spoken', { move: moveWords(hint.move, view.value) }));
  table.peek()?.suggest(hint.move);
  say(message('advice-hint-reason', { reason: hint.reason }));
}

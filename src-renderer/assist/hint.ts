import type { HintedMove } from '#shared/bridge/assist';
import { message, type Text } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { hint, isRunOfDraws } from '../state/hint';
import { clearRemark } from '../state/remark';
import { announce, table, view } from '../state/table';
import { ask, report } from './asking';
import { moveWords } from './move-words';
import { deadEnd } from './standing-reports';
import { advice } from './state';

const THINKING = message('advice-hint-waiting');

/** Whether a hint is taking long enough to be waited for. */
export const isThinking = (): boolean =>
  advice.value?.kind === 'waiting' && advice.value.text === THINKING;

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

/** What is said under a hint's reason. */
export function asidesOf(shown: HintedMove): Text[] {
  const run = shown.drawsOn
    ? message('advice-hint-draws-on')
    : message('advice-hint-draws', { count: shown.moves.length });
  const { putOff, rank, isWeaker = false } = shown;
  const standing =
    rank &&
    (rank.count === 1
      ? message('advice-hint-only')
      : message('advice-hint-rank', { ...rank, isWeaker }));
  return [standing, putOff, isRunOfDraws(shown) ? run : undefined].filter(
    (aside) => aside !== undefined,
  );
}

export async function giveHint(): Promise<void> {
  advice.value = null;
  const answer = await ask(bridge.call(hint.peek() ? 'nextHint' : 'hint'), THINKING);
  if (!answer) return;
  if (answer.kind === 'none') return reportNoHint();
  advice.value = null;
  clearRemark();
  hint.value = answer;
  announce(message('advice-hint-spoken', { move: moveWords(answer.move, view.value) }));
  table.peek()?.suggest(answer.move);
  announce(message('advice-hint-reason', { reason: answer.reason }), ...asidesOf(answer));
}

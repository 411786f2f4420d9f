import { message, type Message } from '#shared/messages/message';
import { say } from '../state/remark';
import { openScreen } from '../state/screens';
import { tableAnswered, view } from '../state/table';

/** Help that sees every card. */
export interface Help {
  /** The label of the button that agrees to it. */
  action: Message;
  /** What else the player should know before agreeing. */
  note?: Message;
  proceed: () => unknown;
}

export const isInPlay = (): boolean => view.value.status !== 'won' && !view.value.paused;

/** Help that sees every card knows no goal but winning. */
export const canSeeEveryCard = (): boolean => isInPlay() && !view.value.extra;

/** Whether the solver can be asked about the game on the table. If not, says why. */
export async function canAsk(): Promise<boolean> {
  // A key can follow a new deal faster than its answer does, and is then meant for the new deal.
  await tableAnswered();
  const { paused, extra } = view.value;
  const won = extra ? 'challenge-is-met' : 'table-is-won';
  if (!isInPlay()) say(message(paused ? 'table-is-paused' : won));
  return isInPlay();
}

/** The mark cannot be taken off again, so one slip of a key must not put it on. */
export async function withConsent(help: Help): Promise<void> {
  if (!(await canAsk())) return;
  const { assisted, attempt, extra } = view.value;
  if (extra) say(message('challenge-no-solver'));
  else if (assisted) help.proceed();
  else openScreen('seeEveryCard', { ...help, attempt });
}

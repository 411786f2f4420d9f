import type { Bridge, Events } from '#shared/bridge/contract';
import type { CallMessage, HostMessage } from '#shared/bridge/wire';
import { fail, type Reply } from '#shared/result';

type Send = (message: CallMessage) => void;
export type Connect = (receive: (message: HostMessage) => void, lose: () => void) => Send;

const LOST = 'This page has lost touch with Baize. Start Baize again to carry on where you were.';
const REGAINED = 'This page is in touch with Baize again.';

/**
 * Each call is sent at once, and the main process takes them in turn. That way a click has left
 * the page even if the window closes next, and the page need not load the contract's schemas.
 * A lost connection is tried again at the next call, and unasked after each of `retryDelays`.
 */
export function createBridge(connect: Connect, retryDelays: number[] = []): Bridge {
  const waiting = new Map<string, (result: Reply<unknown>) => void>();
  const events = new EventTarget();
  // An answer to a page that has since reloaded must not pass for an answer to this one.
  const page = Math.random().toString(36).slice(2);
  let callCount = 0;
  let losses = 0;
  let visibility: unknown = { visible: true };
  let send: Send | undefined = connect(receive, lose);

  function emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  function receive(message: HostMessage): void {
    if (losses > 0) emit('notice', { topic: 'connection', tone: 'info', text: REGAINED });
    losses = 0;
    if ('event' in message) return emit(message.event, message.payload);
    waiting.get(message.id)?.(message.result);
    waiting.delete(message.id);
  }

  function lose(): void {
    send = undefined;
    for (const settle of waiting.values()) settle(fail(LOST));
    waiting.clear();
    if (losses === 0) emit('notice', { topic: 'connection', tone: 'warning', text: LOST });
    if (losses < retryDelays.length) setTimeout(() => void catchUp(), retryDelays[losses]);
    losses++;
  }

  /** The host takes a new connection for a new page, and the table may have changed meanwhile. */
  async function catchUp(): Promise<void> {
    const answer = (await call('setVisible', visibility)) as Reply<Events['table']>;
    if (answer.ok) emit('table', { ...answer.value, cause: 'resume' });
  }

  const call = (name: string, argument?: unknown) =>
    new Promise<Reply<unknown>>((settle) => {
      const id = `${page}-${++callCount}`;
      waiting.set(id, settle);
      if (name === 'setVisible') visibility = argument;
      try {
        send ??= connect(receive, lose);
        send({ id, name, argument });
      } catch (error) {
        waiting.delete(id);
        settle(fail(`The call could not be sent: ${String(error)}`));
      }
    });

  return {
    call: call as Bridge['call'],
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      events.addEventListener(name, hear);
      return () => events.removeEventListener(name, hear);
    },
  };
}

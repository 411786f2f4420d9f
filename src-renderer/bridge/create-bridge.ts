import type { Bridge, Events } from '#shared/bridge/contract';
import type { CallMessage, HostMessage } from '#shared/bridge/wire';
import { fail, type Failure, type Reply } from '#shared/result';
import { t } from '../text/words';

type Send = (message: CallMessage) => void;
export type Connect = (receive: (message: HostMessage) => void, lose: () => void) => Send;

export interface PageBridge extends Bridge {
  /** False from the loss of the host until it is next heard from. */
  isInTouch(): boolean;
}

/** The topic of the notices that the host is lost or back. */
export const CONNECTION = 'connection';

/** Unlike a refused call, one whose host was lost may or may not have been carried out. */
export const isLostHost = (failure: Failure): boolean => 'isHostLost' in failure;

/**
 * Each call is sent at once, and the main process takes them in turn. That way a click has left
 * the page even if the window closes next, and the page need not load the contract's schemas.
 * A lost connection is tried again at the next call, and unasked after each of `retryDelays`.
 */
export function createBridge(connect: Connect, retryDelays: number[] = []): PageBridge {
  const waiting = new Map<string, (result: Reply<unknown>) => void>();
  const events = new EventTarget();
  // An answer to a page that has since reloaded must not pass for an answer to this one.
  const page = Math.random().toString(36).slice(2);
  let callCount = 0;
  let losses = 0;
  let isCatchingUp = false;
  let visibility: unknown = { visible: true };
  let send: Send | undefined = connect(receive, lose);

  function emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  function receive(message: HostMessage): void {
    if (losses > 0) regain();
    if ('event' in message) return emit(message.event, message.payload);
    waiting.get(message.id)?.(message.result);
    waiting.delete(message.id);
  }

  function regain(): void {
    losses = 0;
    emit('notice', { topic: CONNECTION, tone: 'info', text: t('host-regained') });
    void catchUp();
  }

  function lose(): void {
    send = undefined;
    const failure = { ...fail(t('host-lost')), isHostLost: true };
    for (const settle of waiting.values()) settle(failure);
    waiting.clear();
    if (losses === 0) emit('notice', { topic: CONNECTION, tone: 'warning', text: failure.error });
    if (losses < retryDelays.length) setTimeout(() => void catchUp(), retryDelays[losses]);
    losses++;
  }

  /** The host takes a new connection for a new page, and the table may have changed meanwhile. */
  async function catchUp(): Promise<void> {
    if (isCatchingUp) return;
    isCatchingUp = true;
    // The game on the table may be one that was made meanwhile.
    const [own, answer] = (await Promise.all([
      call('ownGames'),
      call('setVisible', visibility),
    ])) as [Reply<Events['ownGames']>, Reply<Events['table']>];
    isCatchingUp = false;
    if (own.ok) emit('ownGames', own.value);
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
        settle(fail(t('host-call-unsent', { cause: String(error) })));
      }
    });

  return {
    call: call as Bridge['call'],
    isInTouch: () => losses === 0,
    on(name, listener) {
      const hear = (event: Event) => listener((event as CustomEvent).detail);
      events.addEventListener(name, hear);
      return () => events.removeEventListener(name, hear);
    },
  };
}

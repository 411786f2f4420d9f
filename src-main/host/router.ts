import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Call } from '#shared/bridge/call';
import { calls, type Emit, type Events } from '#shared/bridge/contract';
import type { HostMessage } from '#shared/bridge/wire';
import { fail, type Reply } from '#shared/result';
import type { Services } from '../services/services';

/** The host's end of one open page. */
export interface Connection {
  receive(message: unknown): void;
  /** The page has closed, reloaded or crashed. */
  close(): void;
}

interface Page {
  send(message: HostMessage): void;
  visible: boolean;
}

type Payload = Events[keyof Events];

const callMessageSchema = z.object({
  id: z.string().max(80),
  name: z.string(),
  argument: z.unknown().optional(),
});

/** Time enough for a burst of moves, and no more than one flush of a slow disk. */
const GATHERING_MS = 50;

const CONTRACT = new Map(Object.entries<Call>(calls));

/**
 * Takes the calls of every open page in turn, and keeps the pages in step with one another. A page
 * hears of nothing until it is on disk, but the next call doesn't wait, so quick moves share a write.
 */
export class Router {
  private readonly pages = new Set<Page>();
  private readonly listeners: Emit[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private outbox: Promise<unknown> = Promise.resolve();
  private asleep = false;

  constructor(private readonly services: Pick<Services, 'handle' | 'saved'>) {}

  readonly emit: Emit = (event, payload) => this.broadcast(event, payload);

  /** Lets the host itself hear an event, as the pages do. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void {
    this.listeners.push((event: keyof Events, payload: Payload) => {
      if (event === name) listener(payload as Events[Name]);
    });
  }

  connect(send: Page['send']): Connection {
    const page = { send: (message: HostMessage) => this.post(() => send(message)), visible: true };
    this.pages.add(page);
    return {
      receive: (message) => this.receive(page, message),
      close: () => {
        this.pages.delete(page);
        this.reportVisibility();
      },
    };
  }

  /** The clock stands still while the machine sleeps. */
  setAsleep(asleep: boolean): void {
    this.asleep = asleep;
    this.reportVisibility();
  }

  /** Resolves once every call received so far has had its turn and its answer. */
  async drain(): Promise<void> {
    await this.queue;
    await this.outbox;
  }

  /** Resolves at a lull in the calls after `leastMs`, or soon, as they may be slow or endless. */
  gather(leastMs = 0): Promise<unknown> {
    return Promise.race([this.lull(leastMs), sleep(GATHERING_MS)]);
  }

  private async lull(leastMs: number): Promise<void> {
    if (leastMs >= 1) await sleep(leastMs);
    let last: unknown;
    while (last !== this.queue) await (last = this.queue);
  }

  /** A page that cannot be written to must hold up neither the outbox nor the other pages. */
  private post(send: () => void): void {
    const saved = this.services.saved();
    this.outbox = Promise.all([this.outbox, saved]).then(send).catch(console.error);
  }

  private receive(page: Page, message: unknown): void {
    const parsed = callMessageSchema.safeParse(message);
    if (!parsed.success) {
      return page.send({ id: '', result: fail('A call needs an id and a name, both text.') });
    }
    const { id, name, argument } = parsed.data;
    this.queue = this.queue.then(() => {
      const sight = name === 'setVisible' && calls.setVisible.argument.safeParse(argument).data;
      if (sight) page.visible = sight.visible;
      const answered = this.answer(name, sight ? this.visibility() : argument, page)
        .then((result) => page.send({ id, result }))
        .catch(console.error);
      // A run of quick calls must not hold the event loop, which is also the window's.
      return CONTRACT.get(name)?.background ? undefined : answered.then(() => nextTurn());
    });
  }

  private async answer(name: string, argument: unknown, caller?: Page): Promise<Reply<unknown>> {
    const result = await this.services.handle(name, argument);
    const event = CONTRACT.get(name)?.broadcast;
    if (event && result.ok) this.broadcast(event, result.value as Payload, caller);
    return result;
  }

  private broadcast(event: keyof Events, payload: Payload, except?: Page): void {
    for (const listener of this.listeners) listener(event, payload);
    for (const page of this.pages) if (page !== except) page.send({ event, payload });
  }

  /** The table is in sight while any page shows it. */
  private visibility(): { visible: boolean } {
    return { visible: !this.asleep && [...this.pages].some((page) => page.visible) };
  }

  private reportVisibility(): void {
    this.queue = this.queue
      .then(() => this.answer('setVisible', this.visibility()))
      .catch(console.error);
  }
}

import { z } from 'zod';
import type { Call } from '#shared/bridge/call';
import { calls, type Emit, type Events, type Opening } from '#shared/bridge/contract';
import type { HostMessage } from '#shared/bridge/wire';
import { fail, type Reply } from '#shared/result';
import type { Services } from '../services/services';

/** The host's end of one open page. */
export interface Line {
  receive(message: unknown): void;
  /** The page has closed, reloaded or crashed. */
  hangUp(): void;
}

interface Page {
  send(message: HostMessage): void;
  visible: boolean;
}

const callMessageSchema = z.object({
  id: z.string().max(80),
  name: z.string(),
  argument: z.unknown().optional(),
});

const BACKGROUND_CALLS = new Set(
  Object.entries<Call>(calls).flatMap(([name, call]) => (call.background ? [name] : [])),
);

const isTableUpdate = (value: unknown): value is Events['table'] =>
  typeof value === 'object' && value !== null && 'cause' in value && 'view' in value;

/** A page that cannot be written to must not stop the queue for good. */
const logFault = (error: unknown) => console.error(error);

/** Takes the calls of every open page in turn, and keeps the pages in step with one another. */
export class Switchboard {
  private readonly pages = new Set<Page>();
  private queue: Promise<unknown> = Promise.resolve();
  private asleep = false;
  /** Hears the settings whenever a page does. */
  onSettings?: (settings: Events['settings']) => void;

  constructor(private readonly dispatch: Services['dispatch']) {}

  readonly emit: Emit = (event, payload) => {
    if (event === 'settings') this.onSettings?.(payload as Events['settings']);
    for (const page of this.pages) page.send({ event, payload });
  };

  connect(send: Page['send']): Line {
    const page = { send, visible: true };
    this.pages.add(page);
    return {
      receive: (message) => this.receive(page, message),
      hangUp: () => {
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

  /** Resolves once every call received so far has had its turn. */
  async drain(): Promise<void> {
    await this.queue;
  }

  private receive(page: Page, message: unknown): void {
    const parsed = callMessageSchema.safeParse(message);
    if (!parsed.success) {
      return page.send({ id: '', result: fail('A call needs an id and a name, both text.') });
    }
    const { id, name, argument } = parsed.data;
    this.queue = this.queue.then(() => {
      const answered = this.answer(page, name, argument)
        .then((result) => page.send({ id, result }))
        .catch(logFault);
      return BACKGROUND_CALLS.has(name) ? undefined : answered;
    });
  }

  private async answer(caller: Page, name: string, argument: unknown): Promise<Reply<unknown>> {
    const sight = name === 'setVisible' && calls.setVisible.argument.safeParse(argument).data;
    if (sight) caller.visible = sight.visible;
    const result = await this.dispatch(name, sight ? this.visibility() : argument);
    if (!result.ok) return result;
    if (name === 'open') this.onSettings?.((result.value as Opening).settings);
    this.share(result.value, caller);
    return result;
  }

  /** Tells the other pages what a call has done to the table. */
  private share(answer: unknown, caller?: Page): void {
    if (!isTableUpdate(answer)) return;
    for (const page of this.pages) {
      if (page !== caller) page.send({ event: 'table', payload: answer });
    }
  }

  /** The table is in sight while any page shows it. */
  private visibility(): { visible: boolean } {
    return { visible: !this.asleep && [...this.pages].some((page) => page.visible) };
  }

  private reportVisibility(): void {
    this.queue = this.queue
      .then(async () => {
        const result = await this.dispatch('setVisible', this.visibility());
        if (result.ok) this.share(result.value);
      })
      .catch(logFault);
  }
}

import { z } from 'zod';
import { message } from '#shared/messages/message';
import type { Document, Format, Storage } from '../../storage/storage';
import type { Results } from '../records/results';
import type { Attempt, DealChoice } from './attempt';

/** Each as in "klondike/48213". House rules change nothing of what the solver has shown. */
export const assistedDealsSchema = z.array(z.string().max(100));

const FORMAT: Format<string[]> = {
  version: 1,
  title: message('file-assisted'),
  merge: (held, arriving) => [...new Set([...arriving, ...held])],
  schema: assistedDealsSchema,
};

type NumberedDeal = Pick<DealChoice, 'game' | 'deal'>;

const keyOf = ({ game, deal }: NumberedDeal) => `${game.id}/${deal}`;

/** What the solver has shown of a deal is not forgotten by dealing it again, however much later. */
export class AssistedDeals {
  private readonly document: Document<string[]>;

  constructor(
    storage: Storage,
    private readonly results: Results,
  ) {
    this.document = storage.document('assisted', FORMAT);
  }

  list(): string[] {
    return this.document.read() ?? [];
  }

  isListed(choice: NumberedDeal): boolean {
    return this.list().includes(keyOf(choice));
  }

  /** The records count too, since they may be older than this list. It reads them all. */
  has(choice: NumberedDeal): boolean {
    if (this.isListed(choice)) return true;
    return this.results
      .all()
      .some(
        ({ assisted, deal, variant }) =>
          assisted && deal === choice.deal && variant.split('.')[0] === choice.game.id,
      );
  }

  note(attempt: Attempt): void {
    if (attempt.assisted) this.add([keyOf(attempt)]);
  }

  add(keys: readonly string[]): void {
    const held = this.list();
    const all = [...new Set([...held, ...keys])];
    if (all.length > held.length) this.document.write(all);
  }
}

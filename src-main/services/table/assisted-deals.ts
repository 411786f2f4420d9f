import { z } from 'zod';
import type { Document, Format, Storage } from '../../storage/storage';
import type { Results } from '../records/results';
import type { Attempt, DealChoice } from './attempt';

/** Each as in "klondike/48213". House rules change nothing of what the solver has shown. */
export const assistedDealsSchema = z.array(z.string().max(100));

const FORMAT: Format<string[]> = {
  version: 1,
  title: 'the deals that the solver has helped with',
  schema: assistedDealsSchema,
};

const keyOf = ({ game, deal }: DealChoice) => `${game.id}/${deal}`;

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

  /** The records count too, since they may be older than this list. */
  has(choice: DealChoice): boolean {
    if (this.list().includes(keyOf(choice))) return true;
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

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { BROUGHT } from '#shared/games/deal-numbers';
import { message } from '#shared/messages/message';
import { dealKey } from '#shared/rules/deal';
import type { Document, Format, Storage } from '../../storage/storage';
import type { Results } from '../records/results';
import type { Attempt } from './attempt';

/** Each as in "klondike/48213". House rules change nothing of what the solver has shown. */
export const assistedDealsSchema = z.array(z.string().max(100));

const FORMAT: Format<string[]> = {
  version: 1,
  title: message('file-assisted'),
  merge: (held, arriving) => [...new Set([...arriving, ...held])],
  schema: assistedDealsSchema,
};

type KnownDeal = Pick<Attempt, 'game' | 'deal'> & Partial<Pick<Attempt, 'play'>>;

/** A brought deal has no number, and goes by a digest of its cards. */
function keyOf({ game, deal, play }: KnownDeal): string {
  if (deal !== BROUGHT || !play) return `${game.id}/${deal}`;
  const digest = createHash('sha256').update(dealKey(play.deal)).digest('hex');
  return `${game.id}/${digest.slice(0, 16)}`;
}

/** What the solver has shown of a deal is not forgotten by dealing it again, however much later. */
export class AssistedDeals {
  private readonly document: Document<string[]>;
  private haveRecordsArrived = false;

  constructor(
    storage: Storage,
    private readonly results: Results,
  ) {
    this.document = storage.document('assisted', FORMAT);
    storage.onArrival((names) => {
      this.haveRecordsArrived ||= [...names].some((name) => name.startsWith('results/'));
    });
  }

  list(): string[] {
    return this.document.read() ?? [];
  }

  isListed(choice: KnownDeal): boolean {
    return this.list().includes(keyOf(choice));
  }

  has(choice: KnownDeal): boolean {
    if (this.mayLackRecords) this.takeInRecords();
    return this.isListed(choice);
  }

  note(attempt: Attempt): void {
    if (attempt.assisted) this.add([keyOf(attempt)]);
  }

  add(keys: readonly string[]): void {
    if (this.mayLackRecords) this.takeInRecords();
    const held = this.list();
    const all = [...new Set([...held, ...keys])];
    if (all.length > held.length) this.document.write(all);
  }

  /**
   * Records may be older than this list. It takes theirs in, and is then stored even if it is empty,
   * so that no later deal has to wait for them all to be read.
   */
  takeInRecords(): void {
    this.haveRecordsArrived = false;
    const records = this.results.all();
    const held = this.document.read();
    const all = new Set(held);
    for (const { assisted, variant, deal } of records) {
      if (assisted && deal !== BROUGHT) all.add(`${variant.split('.')[0]}/${deal}`);
    }
    if (held ? all.size > held.length : records.length > 0) this.document.write([...all]);
  }

  private get mayLackRecords(): boolean {
    return this.haveRecordsArrived || !this.document.read();
  }
}

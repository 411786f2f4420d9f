import { z } from 'zod';
import { message } from '#shared/messages/message';
import { recordKeySchema, type RecordKey } from '#shared/records/game-record';
import { reviewSchema } from '#shared/review/review-schema';
import type { Format, Storage } from '../../storage/storage';
import { byMonth, monthOf } from './results';

export const keptReviewSchema = reviewSchema.extend({
  ...recordKeySchema.shape,
  /** A hash of the moves, since an attempt that is still in play may take others. */
  line: z.string().max(64),
});
export type KeptReview = z.infer<typeof keptReviewSchema>;

/** One to an attempt. Of two, the later in the list stays. */
const distinct = (reviews: readonly KeptReview[]) => [
  ...new Map(reviews.map((review) => [review.id, review])).values(),
];

const FORMAT: Format<KeptReview[]> = {
  version: 1,
  title: message('file-reviews'),
  merge: (held, arriving) => distinct([...arriving, ...held]),
  schema: z.array(keptReviewSchema),
};

/** Finished reviews, a file to each month of the results. */
export class KeptReviews {
  constructor(private readonly storage: Storage) {}

  find(key: RecordKey): KeptReview | undefined {
    return this.month(monthOf(key))
      .read()
      ?.find(({ id }) => id === key.id);
  }

  /** Reads a file at each step. */
  *readMonths(): Generator<KeptReview[]> {
    for (const name of this.storage.list('reviews')) {
      if (/^\d{4}-\d\d$/.test(name)) yield this.month(name).read() ?? [];
    }
  }

  all(): KeptReview[] {
    return [...this.readMonths()].flat();
  }

  keep(review: KeptReview): void {
    this.change([review], (held) => distinct([...held, review]));
  }

  /** Those that are held already stay as they are. */
  takeIn(reviews: readonly KeptReview[]): void {
    const news = reviews.filter((review) => !this.find(review));
    this.change(news, (held, ofMonth) => distinct([...held, ...ofMonth]));
  }

  forget(keys: readonly RecordKey[]): void {
    const gone = new Set(keys.map(({ id }) => id));
    const reviews = this.all().filter(({ id }) => gone.has(id));
    this.change(reviews, (held) => held.filter(({ id }) => !gone.has(id)));
  }

  private change(
    reviews: readonly KeptReview[],
    changed: (held: KeptReview[], ofMonth: KeptReview[]) => KeptReview[],
  ): void {
    for (const ofMonth of byMonth(reviews)) {
      const document = this.month(monthOf(ofMonth[0]));
      const content = changed(document.read() ?? [], ofMonth);
      if (content.length > 0) document.write(content);
      else document.remove();
    }
  }

  private month(name: string) {
    return this.storage.document(`reviews/${name}`, FORMAT);
  }
}

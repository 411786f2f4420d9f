import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { english } from '#shared/messages/english';
import { scratchFolder } from '../../../build/driver/scratch';
import { openFileStorage } from '../../support/storage';

export const FORMAT = {
  version: 1,
  schema: z.object({ count: z.int() }),
  title: 'your tally',
  merge: (held, arriving) => ({ count: held.count + arriving.count }),
};

/** A storage with one small document, whose merge shows if it has happened twice. */
export function open(folder = scratchFolder(), format = FORMAT) {
  const [notices, arrivals] = [[], []];
  const storage = openFileStorage(folder, (notice) =>
    notices.push({ ...notice, text: english.format(notice.text) }),
  );
  storage.onArrival((names) => arrivals.push(...names));
  onTestFinished(() => storage.close());
  const [file, copy] = [join(folder, 'tally.json'), join(folder, 'last-good', 'tally.json')];
  const tally = storage.document('tally', format);
  return { folder, file, copy, notices, arrivals, storage, tally };
}

export async function stored(count = 7, folder = scratchFolder()) {
  const first = open(folder);
  first.tally.write({ count });
  await first.storage.saved();
  return first;
}

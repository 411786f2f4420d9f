// `npm run check:faults` runs 10,000 schedules.
import { runSchedule } from '../../support/faults/schedule';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../build/driver/scratch';
import { filesUnder } from '../../support/damage';
import { useFakeClock } from '../../support/faults/fake-clock';
import { RELEASES } from '../../support/releases';

const FIRST = Number(process.env.FAULT_SEED ?? 1);
const SCHEDULES = Number(process.env.FAULT_SCHEDULES ?? 200);
const LOT = 100;
const lots = Array.from({ length: Math.ceil(SCHEDULES / LOT) }, (_, lot) => FIRST + lot * LOT);

afterEach(() => vi.useRealTimers());

test.each(lots)(
  'a faulty disk costs nothing, and every notice is true: from seed %i',
  async (first) => {
    useFakeClock();
    const original = RELEASES[0].dataFolder();
    // More saved games would add time and nothing else.
    for (const file of filesUnder(original)) {
      if (/montana|pyramid|lucie|spider|deals/.test(file)) rmSync(join(original, file));
    }
    const last = Math.min(first + LOT, FIRST + SCHEDULES);
    const [met, failures] = [new Set(), []];
    for (let seed = first; seed < last; seed++) {
      const scratch = scratchFolder();
      await runSchedule(seed, original, scratch).then(
        (kind) => met.add(kind),
        (error) => failures.push(error.message),
      );
      rmSync(scratch, { recursive: true });
    }
    expect(failures).toEqual([]);
    // Five codes and three ways to vanish: a run that met none of them would prove nothing.
    met.delete('none');
    if (last - first === LOT) expect(met.size).toBe(8);
  },
);
